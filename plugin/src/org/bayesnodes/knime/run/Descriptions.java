package org.bayesnodes.knime.run;

import java.util.List;
import java.util.stream.Collectors;
import org.bayesnodes.base.value.Output;

/** The parts of a node's description that follow from core's declarations. */
public final class Descriptions {
  /** What a learner of automatic curves must say of the rows that it keeps. */
  public static final String KEPT_ROWS =
      """
      <p><b>A posterior that is to be continued holds your rows.</b> Where a previous posterior is \
      connected, or you choose to keep rows, its column <i>Kept Rows</i> has them as text that anyone \
      can decode. Remove that column before you share a posterior. It still predicts; only continuing \
      and merging need it.</p>
      <p>Where memory is short, the rows wait in a temporary file, which is gone when the run ends.</p>
      """;

  private Descriptions() {}

  /** An HTML list of the columns. */
  public static String of(List<Output> outputs) {
    return outputs.stream()
        .map(
            output ->
                "<li><b>%s</b>: %s</li>\n"
                    .formatted(escape(output.name()), escape(output.description())))
        .collect(Collectors.joining("", "<ul>\n", "</ul>\n"));
  }

  private static String escape(String text) {
    return text.replace("&", "&amp;").replace("<", "&lt;");
  }
}
