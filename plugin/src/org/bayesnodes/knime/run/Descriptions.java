package org.bayesnodes.knime.run;

import java.util.List;
import java.util.stream.Collectors;
import org.bayesnodes.value.Output;

/** The parts of a node's description that follow from core's declarations. */
public final class Descriptions {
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
