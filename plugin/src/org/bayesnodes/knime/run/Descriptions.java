package org.bayesnodes.knime.run;

import java.util.List;
import java.util.stream.Collectors;
import org.bayesnodes.base.value.Output;

/** The parts of a node's description that follow from core's declarations. */
public final class Descriptions {
  /** What a learner of automatic curves must say of the rows that it keeps. */
  public static final String KEPT_ROWS =
      """
      <p><b>The posterior holds some of your data.</b> Its column <i>Kept Rows</i> has up to 400 \
      rows of each group (more with over 140 levels), which anyone can decode. Remove that column \
      before you share a posterior. It still predicts; only continuing and merging need it.</p>
      <p>Automatic curves sort their rows first. Where memory is short, that takes temporary files, \
      which are gone when the run ends.</p>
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
