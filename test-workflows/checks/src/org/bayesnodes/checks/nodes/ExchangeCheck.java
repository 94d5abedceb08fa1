package org.bayesnodes.checks.nodes;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.Assume.assumeNotNull;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.Rule;
import org.junit.Test;
import org.knime.core.node.InvalidSettingsException;
import org.knime.core.node.NodeFactory;
import org.knime.core.node.NodeSettings;

/**
 * KNIME's side of the Spark module's {@code KnimeTest}, which judges the files that this writes.
 *
 * <p>The property {@code exchange} names a file with a line for each learner: a folder, the node,
 * and its settings, with tabs between them. KNIME reads that folder's posterior.csv and rows.csv,
 * and writes predictions.csv and continued.csv beside them.
 */
public final class ExchangeCheck {
  @Rule public final Canvas canvas = new Canvas();

  @Test
  public void aPosteriorFromAnotherHostPredictsAndContinues() throws Exception {
    String orders = System.getProperty("exchange");
    assumeNotNull(orders);
    for (String line : Files.readAllLines(Path.of(orders))) {
      List<String> words = List.of(line.split("\t", -1));
      Path folder = Path.of(words.get(0));
      Placed posterior = read(folder.resolve("posterior.csv"));
      Placed rows = read(folder.resolve("rows.csv"));
      Placed learner = canvas.add(OurNode.valueOf(words.get(1)), rows, posterior);
      NodeSettings model = learner.modelSettings();
      for (String setting : words.subList(2, words.size())) {
        String[] parts = setting.split("=", 2);
        if (parts[0].endsWith("Columns")) {
          model.addStringArray(parts[0], parts[1].split(",", -1));
        } else {
          model.addString(parts[0], parts[1]);
        }
      }
      learner.load(model);
      write(learner, folder.resolve("continued.csv"));
      write(canvas.add(OurNode.PREDICTOR, posterior, rows), folder.resolve("predictions.csv"));
    }
  }

  private Placed read(Path file) throws Exception {
    Placed reader = canvas.add(factory("reader.CSVTableReaderNodeFactory"));
    point(reader, "file_selection", file);
    return reader.run();
  }

  private void write(Placed table, Path file) throws Exception {
    Placed writer = canvas.add(factory("writer.CSVWriter2NodeFactory"), table.run());
    point(writer, "file_chooser_settings", file);
    writer.run();
    assertThat(file).isNotEmptyFile();
  }

  /** KNIME does not export these nodes' packages. */
  private static NodeFactory<?> factory(String name) throws ReflectiveOperationException {
    return OurNode.factory("org.knime.base", "org.knime.base.node.io.filehandling.csv." + name);
  }

  private static void point(Placed node, String chooser, Path file)
      throws InvalidSettingsException {
    NodeSettings model = node.modelSettings();
    NodeSettings path =
        model.getNodeSettings("settings").getNodeSettings(chooser).getNodeSettings("path");
    path.addString("file_system_type", "LOCAL");
    path.addString("path", file.toString());
    node.load(model);
  }
}
