package org.bayesnodes.harness;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.bayesnodes.base.run.Monitor;
import org.bayesnodes.data.table.Block;
import org.bayesnodes.data.table.Column;
import org.bayesnodes.data.table.ColumnType;
import org.bayesnodes.data.table.Field;
import org.bayesnodes.data.table.Schema;
import org.bayesnodes.data.table.Sink;
import org.bayesnodes.data.table.Table;
import org.bayesnodes.model.counts.CountSettings;
import org.bayesnodes.model.counts.GammaPoisson;
import org.bayesnodes.model.counts.RatePrior;
import org.bayesnodes.model.regression.CoefficientPrior;
import org.bayesnodes.model.regression.Degree;
import org.bayesnodes.model.regression.Polynomial;
import org.bayesnodes.model.regression.PolynomialSettings;
import org.bayesnodes.operation.learn.LearnOperation;
import org.bayesnodes.operation.learn.LearnerSettings;
import org.bayesnodes.picture.Figure;
import org.bayesnodes.picture.PictureSettings;
import org.bayesnodes.picture.Pictures;

/** Uses core from inside the framework of {@link CoreBundleIT}, and answers in the JDK's types. */
public final class CoreProbe implements Supplier<Map<String, Object>>, Monitor {
  private static final Schema SCHEMA =
      new Schema(
          List.of(new Column("x", ColumnType.DOUBLE), new Column("count", ColumnType.DOUBLE)));
  private static final double[][] COLUMNS = {{0, 1, 2, 3, 4}, {2, 3, 0, 4, 1}};

  @Override
  public Map<String, Object> get() {
    List<Double> rates = new ArrayList<>();
    var update =
        new LearnOperation(
            GammaPoisson.learner(
                new CountSettings("count", null, new RatePrior.Given(15, 2), null)),
            LearnerSettings.DEFAULT,
            SCHEMA,
            null);
    Supplier<Figure> rate =
        update.run(new Data(), null, means(update.posteriorSchema(), rates), this);

    List<Double> coefficients = new ArrayList<>();
    PolynomialSettings line =
        new PolynomialSettings(
            List.of("x"), "count", null, Degree.exactly(1), new CoefficientPrior.Flat());
    var regression =
        new LearnOperation(Polynomial.learner(line), LearnerSettings.DEFAULT, SCHEMA, null);
    Supplier<Figure> curve =
        regression.run(
            new Data(),
            null,
            block -> {},
            means(regression.coefficientSchema(), coefficients),
            this);

    return Map.of(
        "rate", rates.get(0),
        "intercept", coefficients.get(0),
        "rate picture", Pictures.draw(rate, PictureSettings.DEFAULT, this).orElseThrow(),
        "curve picture", Pictures.draw(curve, PictureSettings.DEFAULT, this).orElseThrow());
  }

  @Override
  public void warn(String message) {
    throw new AssertionError(message);
  }

  @Override
  public void progress(String step, double fraction) {}

  private static Sink means(Schema schema, List<Double> into) {
    return block -> into.add(block.numbers(schema.indexOf("Mean"))[0]);
  }

  private static final class Data implements Table, Table.Reader {
    private List<Field> fields;
    private int row;

    @Override
    public Schema schema() {
      return SCHEMA;
    }

    @Override
    public Reader open(List<Field> fields) {
      this.fields = fields;
      return this;
    }

    @Override
    public String rowName(long index) {
      return "row " + index;
    }

    @Override
    public int fill(Block block) {
      int rows = Math.min(block.size(), COLUMNS[0].length - row);
      for (int slot = 0; slot < fields.size(); slot++) {
        System.arraycopy(COLUMNS[fields.get(slot).column()], row, block.numbers(slot), 0, rows);
      }
      row += rows;
      return rows;
    }

    @Override
    public double fraction() {
      return Double.NaN;
    }

    @Override
    public void close() {}
  }
}
