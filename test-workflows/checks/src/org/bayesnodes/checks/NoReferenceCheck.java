package org.bayesnodes.checks;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.Test;

/** The search for the tag finds each kind of declaration. */
public final class NoReferenceCheck {
  @Test
  public void findsWhatIsTaggedAndNothingElse() {
    String source =
        """
        /** @noreference Not for clients. */
        @SuppressWarnings({"a", "b"})
        public interface Hidden<T> extends Open {
          /** Open to all. */
          int size();
          /**
           * @noreference
           * @since 5.8
           */
          @Deprecated
          public Map<String, List<T>> group(Map<String, T> by, int most) throws Refusal;
          /** @noreference */
          boolean isOdd() { return true; }
          /** @noreference */
          int LIMIT = 3;
        }
        """;
    assertThat(NoReference.tagged(source)).containsExactly("Hidden", "LIMIT", "group/2", "isOdd/0");
  }
}
