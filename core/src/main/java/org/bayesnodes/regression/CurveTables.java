package org.bayesnodes.regression;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.bayesnodes.distribution.HalfWidths;
import org.bayesnodes.posterior.Intake;
import org.bayesnodes.posterior.Layout;
import org.bayesnodes.table.BlockBuilder;
import org.bayesnodes.table.Column;
import org.bayesnodes.table.ColumnType;
import org.bayesnodes.table.Schema;
import org.bayesnodes.table.Sink;
import org.jspecify.annotations.Nullable;

/** The columns and cells of the regression's Posterior and Coefficients tables. */
final class CurveTables {
  static final String STATE = "State";

  private static final List<Column> ALWAYS =
      Stream.of(
              List.of(new Column("Degree", ColumnType.INT), new Column("Rows", ColumnType.LONG)),
              Column.doubles("Noise SD", "Prior SD", "Log Evidence", "R2"),
              List.of(new Column(STATE, ColumnType.TEXT)))
          .flatMap(List::stream)
          .toList();

  /** The names that are ours. */
  static final List<String> NAMES =
      Stream.concat(ALWAYS.stream().map(Column::name), Stream.of(Layout.LAST_TIME)).toList();

  /** A displayed term: predictor by predictor, where the basis goes degree by degree. */
  private record Term(String name, int predictor, int degree) {}

  private final Model model;
  private final Layout layout;
  private final List<Term> terms = new ArrayList<>();
  private final HalfWidths halfWidths;
  private final Schema posterior;
  private final Schema coefficients;

  CurveTables(Model model, Layout layout) {
    this.model = model;
    this.layout = layout;
    halfWidths = new HalfWidths(layout.learning().level());
    List<Column> columns = new ArrayList<>(ALWAYS);
    if (layout.isTimed()) {
      columns.add(layout.timeColumn(Layout.LAST_TIME));
    }
    posterior = layout.groups().before(columns);

    Set<String> taken = new HashSet<>(Set.of("Intercept"));
    terms.add(new Term("Intercept", 0, 0));
    for (int j = 0; j < model.predictors().size(); j++) {
      for (int n = 1; n <= model.degree().highest(); n++) {
        String name = Schema.uniqueName(model.predictors().get(j) + (n == 1 ? "" : "^" + n), taken);
        taken.add(name);
        terms.add(new Term(name, j, n));
      }
    }
    columns = new ArrayList<>(List.of(new Column("Term", ColumnType.TEXT)));
    columns.addAll(Column.doubles("Mean", "SD", "Lower", "Upper", "Inclusion Probability"));
    columns.addAll(
        Column.doubles(terms.stream().map(term -> "Cov " + term.name()).toArray(String[]::new)));
    coefficients = layout.groups().before(columns);
  }

  Schema posteriorSchema() {
    return posterior;
  }

  Schema coefficientSchema() {
    return coefficients;
  }

  /** The rows of a few groups in both tables. One thread fills them. */
  final class Rows {
    private final Intake intake;
    private final BlockBuilder posteriorRows;
    private final BlockBuilder coefficientRows;

    Rows(Intake intake, int groups) {
      this.intake = intake;
      posteriorRows = new BlockBuilder(posterior, groups);
      coefficientRows = new BlockBuilder(coefficients, groups * terms.size());
    }

    void add(int group, @Nullable Summary summary, Outcome outcome) {
      intake.groups().start(posteriorRows, group);
      double rows = summary == null ? 0 : (double) summary.rows();
      if (outcome instanceof Fit fit) {
        posteriorRows.number(fit.degree()).number(rows).number(fit.curve().noiseSd());
        posteriorRows.number(fit.priorSd()).number(fit.logEvidence()).number(fit.curve().r2());
        addCoefficients(group, fit);
      } else {
        posteriorRows.missing(1).number(rows).missing(4);
        terms.forEach(
            term ->
                intake
                    .groups()
                    .start(coefficientRows, group)
                    .value(term.name())
                    .missing(5 + terms.size()));
      }
      posteriorRows.value(new State(model, summary).text());
      if (layout.isTimed()) {
        posteriorRows.value(intake.timeline().lastCell(group));
      }
    }

    private void addCoefficients(int group, Fit fit) {
      Basis basis = fit.curve().basis();
      Coefficients raw = fit.raw().get();
      int size = basis.terms();
      // The root's columns at unit length, so that nothing overflows before the result does.
      double[][] directions = Vectors.matrix(size, size);
      double[] scales = new double[size];
      for (int j = 0; j < size; j++) {
        for (double[] row : raw.root) {
          scales[j] = row[j] == 0 ? scales[j] : Vectors.hypot(scales[j], row[j]);
        }
        scales[j] = scales[j] >= Double.MIN_NORMAL ? scales[j] : Double.NaN;
        for (int i = 0; i < size; i++) {
          directions[j][i] = raw.root[i][j] / scales[j];
        }
      }
      double[][] correlations = Vectors.matrix(size, size);
      for (int j = 0; j < size; j++) {
        for (int k = 0; k <= j; k++) {
          correlations[j][k] = Vectors.dot(directions[j], directions[k], size);
        }
      }
      double halfWidth = halfWidths.of(fit.curve().noise());
      double sd = fit.curve().noise().sd();
      for (Term term : terms) {
        int j = basis.index(term.predictor(), term.degree());
        if (j >= size) {
          continue;
        }
        boolean underflowed = j > 0 && Double.isNaN(scales[j]) && raw.mean[j] == 0;
        double mean = underflowed ? Double.NaN : raw.mean[j];
        intake
            .groups()
            .start(coefficientRows, group)
            .value(term.name())
            .number(mean)
            .number(sd * scales[j]);
        coefficientRows.number(mean - halfWidth * scales[j]).number(mean + halfWidth * scales[j]);
        coefficientRows.number(fit.inclusion().applyAsDouble(term.degree()));
        for (Term other : terms) {
          int k = basis.index(other.predictor(), other.degree());
          double product = k < size ? sd * sd * (scales[j] * scales[k]) : 0;
          coefficientRows.number(
              product > 0 ? product * correlations[Math.max(j, k)][Math.min(j, k)] : Double.NaN);
        }
      }
    }

    void writeTo(Sink posteriorSink, Sink coefficientSink) {
      posteriorRows.writeTo(posteriorSink);
      coefficientRows.writeTo(coefficientSink);
    }
  }
}
