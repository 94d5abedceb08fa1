package org.bayesnodes.checks.nodes;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.knime.core.data.DataCell;

/** What a node must make of a bad input. The example workflows check its results on good input. */
interface Expected {
  void verify(Outcome outcome, Subject subject, Canvas canvas) throws Exception;

  static Expected fails(String cause) {
    return (outcome, subject, canvas) -> outcome.failed(cause);
  }

  static Expected noRows(String warning) {
    return (outcome, subject, canvas) ->
        assertThat(outcome.succeeded(warning).tables()).allMatch(table -> table.size() == 0);
  }

  /** No group of Predictive Check has a row. */
  static Expected checksNothing(String warning) {
    return (outcome, subject, canvas) ->
        assertThat(outcome.succeeded(warning).first().column("Rows"))
            .isNotEmpty()
            .allMatch(rows -> rows.toString().equals("0"));
  }

  /** The same tables as from these observations. */
  static Expected asFrom(Sample good, String warning) {
    return (outcome, subject, canvas) ->
        assertThat(outcome.succeeded(warning).values())
            .isEqualTo(Outcome.of(subject.placeOn(canvas, good.placeOn(canvas))).values());
  }

  /** All rows come out, and exactly these have no value in the column. */
  static Expected missing(String column, IntPredicate rows, String warning) {
    return (outcome, subject, canvas) ->
        assertThat(outcome.succeeded(warning).first().column(column))
            .extracting(DataCell::isMissing)
            .isEqualTo(IntStream.range(0, Sample.ROWS).mapToObj(rows::test).toList());
  }
}
