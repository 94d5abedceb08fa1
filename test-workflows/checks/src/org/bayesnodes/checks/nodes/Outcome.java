package org.bayesnodes.checks.nodes;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.knime.core.data.DataCell;
import org.knime.core.data.DataTableSpec;
import org.knime.core.data.def.DoubleCell;
import org.knime.core.node.BufferedDataTable;

/**
 * What came of running a node.
 *
 * @param tables its output tables, without the columns of {@link Sample}; none if it failed
 */
public record Outcome(String message, List<Sample> tables) {
  /** What no message in KNIME may hold: the words of Java, or a flag of the command line. */
  public static final Pattern RAW =
      Pattern.compile("Exception|java\\.|\\bnull\\b|Coding|\\bIndex \\d+ out|--[a-z]");

  /** Runs the node, and asserts what holds whatever it was fed. */
  public static Outcome of(Placed node) {
    List<Integer> ports =
        IntStream.range(0, node.container().getNrOutPorts() - 1)
            .filter(
                port ->
                    node.container()
                        .getOutPort(port + 1)
                        .getPortType()
                        .equals(BufferedDataTable.TYPE))
            .boxed()
            .toList();
    List<DataTableSpec> announced = ports.stream().map(node::spec).toList();
    boolean executed = node.tryToRun();
    assertThat(node.message()).doesNotContainPattern(RAW);
    List<Sample> tables = new ArrayList<>();
    if (executed) {
      for (int port : ports) {
        // A Grid announces nothing while it cannot know its predictor.
        assertThat(
                announced.get(port) == null || node.spec(port).equalStructure(announced.get(port)))
            .as("%s was announced as %s", node.spec(port), announced.get(port))
            .isTrue();
        Sample table = Sample.of(node, port).without("time", "x", "y", "w");
        table
            .values()
            .forEach(
                (name, cells) ->
                    assertThat(cells)
                        .as(name)
                        .noneMatch(
                            cell ->
                                cell instanceof DoubleCell number
                                    && !Double.isFinite(number.getDoubleValue())));
        tables.add(table);
      }
    }
    return new Outcome(node.message(), tables);
  }

  public void failed(String cause) {
    assertThat(tables).as("tables of a node that should fail, and says '%s'", message).isEmpty();
    assertThat(message).containsPattern(cause);
  }

  /** Asserts success, with a warning that has the pattern, or with none if that is empty. */
  public Outcome succeeded(String warning) {
    assertThat(tables).as("tables of a node that says '%s'", message).isNotEmpty();
    assertThat(message).containsPattern(warning.isEmpty() ? "^$" : warning);
    return this;
  }

  Sample first() {
    return tables.get(0);
  }

  List<Map<String, List<DataCell>>> values() {
    return tables.stream().map(Sample::values).toList();
  }
}
