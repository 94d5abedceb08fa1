package org.bayesnodes.operation.invert;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.LongAdder;
import org.bayesnodes.base.run.InputException;
import org.bayesnodes.base.run.Monitor;
import org.bayesnodes.base.run.Words;
import org.bayesnodes.base.value.Output;
import org.bayesnodes.base.value.Quantity;
import org.bayesnodes.contract.CurveFit;
import org.bayesnodes.contract.PredictorKind;
import org.bayesnodes.contract.Rows;
import org.bayesnodes.contract.Workspace;
import org.bayesnodes.data.group.Groups;
import org.bayesnodes.data.group.ResponseColumn;
import org.bayesnodes.data.group.Roles;
import org.bayesnodes.data.table.Block;
import org.bayesnodes.data.table.Field;
import org.bayesnodes.data.table.Scan;
import org.bayesnodes.data.table.Schema;
import org.bayesnodes.data.table.Sink;
import org.bayesnodes.data.table.Table;
import org.bayesnodes.math.algebra.Vectors;
import org.bayesnodes.operation.posterior.PosteriorLayout;
import org.bayesnodes.operation.predict.QueryColumns;
import org.bayesnodes.operation.predict.QueryScan;
import org.jspecify.annotations.Nullable;

/** The Inverse Prediction node: appends to each reading the x at which a curve gives it. */
public final class InversePrediction {
  /** The columns that it appends. */
  public static final List<Output> OUTPUTS = Inverse.OUTPUTS;

  private final InverseSettings settings;
  private final QueryColumns columns;
  private final ResponseColumn reading;
  private final int replicates;
  private final Schema appended;

  /** One block's new columns, and how many of its readings are ambiguous. */
  private record Inverted(Block block, int ambiguous) {}

  /** Checks the settings against the tables' columns. */
  public InversePrediction(InverseSettings settings, PosteriorLayout posterior, Schema data) {
    this.settings = settings;
    requireCurve(posterior);
    columns = QueryColumns.withoutPredictors(posterior, data, settings.size());
    reading = columns.response("reading", settings.reading());
    replicates = data.numbers("replicates", settings.replicates());
    if (replicates >= 0 && columns.traits().isDiscrete() && posterior.recipe() != null) {
      throw new InputException(
          "Replicates apply to measurements, but this curve is of counts. Add up the counts, and add up their exposures.");
    }
    String readings = reading.position() < 0 ? null : data.column(reading.position()).name();
    Roles.requireApart(data, "replicates", settings.replicates(), "reading", readings);
    Roles.requireApart(
        data,
        "replicates",
        settings.replicates(),
        columns.traits().size().key(),
        columns.sizeName());
    appended = columns.appended("", OUTPUTS);
  }

  private static void requireCurve(PosteriorLayout posterior) {
    if (posterior.schema().size() > 0 && !posterior.kind().traits().hasPredictors()) {
      throw new InputException(
          "Only a curve can be inverted, and this posterior comes from %s. Use the Posterior of a regression with a predictor."
              .formatted(posterior.kind().node()));
    }
    List<String> predictors = posterior.variables().predictors();
    if (predictors.size() > 1) {
      throw new InputException(
          "Only a curve of one predictor can be inverted, and this one has %s. Fit it with one, and make the others group columns."
              .formatted(Words.names(predictors)));
    }
    if (predictors.size() == 1 && posterior.variables().kind(0) != PredictorKind.NUMBER) {
      throw new InputException(
          "Only a curve along numbers can be inverted, and its predictor '%s' is a %s. Fit it with a column of numbers."
              .formatted(predictors.get(0), posterior.variables().kind(0).key()));
    }
  }

  /** The new columns. */
  public Schema appendedSchema() {
    return appended;
  }

  /** Writes the new columns of each row, in order, with the row's handle after them. */
  public void run(Table table, Table data, Sink sink, Monitor monitor) {
    QueryScan query =
        new QueryScan(
            columns,
            columns.read(table, monitor),
            data,
            Groups.Source.QUERY,
            settings.missing(),
            monitor);
    Scan scan = query.scan();
    int readingSlot = query.needObserved(reading);
    int replicateSlot = query.need(replicates, Quantity.MEASUREMENT);
    int handleSlot = scan.add(Field.row());
    LongAdder ambiguous = new LongAdder();
    scan.append(
        "Inverting",
        monitor,
        sink,
        (block, first) -> {
          int[] members = query.members(block, first);
          double[] sizes = sizes(query, block, first, replicateSlot);
          double[] readings = readingSlot < 0 ? new double[0] : block.numbers(readingSlot);
          return () -> {
            Inverted inverted = invert(query, members, readings, sizes, block.values(handleSlot));
            ambiguous.add(inverted.ambiguous());
            return inverted.block();
          };
        });
    query.report("Results are missing for");
    if (ambiguous.sum() > 0) {
      monitor.warn(
          "The curve turns, so separate ranges of x fit the reading in %s. See the column %s."
              .formatted(
                  Words.count(ambiguous.sum(), "row"),
                  appended.column(appended.size() - 1).name()));
    }
  }

  /**
   * The mean of m readings has 1/m of one's noise, and all of the curve's uncertainty. So has a
   * single reading of m times the weight.
   */
  private static double[] sizes(QueryScan query, Block block, long first, int replicateSlot) {
    Rows rows = query.rows(block);
    double[] sizes = new double[block.size()];
    for (int i = 0; i < sizes.length; i++) {
      double count = replicateSlot < 0 ? 1 : block.numbers(replicateSlot)[i];
      if (count < 1 || count % 1 > 0) {
        throw query
            .scan()
            .refusal(
                replicateSlot,
                first + i,
                Words.number(count),
                "the number of readings that were averaged must be a whole number, 1 or more.");
      }
      sizes[i] = rows.size(i) * count;
    }
    return sizes;
  }

  /** Rows of one group and one size share their band, so they are done together. */
  private Inverted invert(
      QueryScan query,
      int[] members,
      double[] readings,
      double[] sizes,
      @Nullable Object[] handles) {
    record Kind(int group, double size) {}
    Map<Kind, List<Integer>> kinds = new HashMap<>();
    for (int i = 0; i < members.length; i++) {
      kinds.computeIfAbsent(new Kind(members[i], sizes[i]), unused -> new ArrayList<>()).add(i);
    }
    double[][] results = Vectors.matrix(appended.size(), members.length);
    Arrays.stream(results).forEach(column -> Arrays.fill(column, Double.NaN));
    Workspace workspace = new Workspace(Workspace.RUN);
    boolean discrete = columns.traits().isDiscrete();
    int ambiguous = 0;
    for (Map.Entry<Kind, List<Integer>> rows : kinds.entrySet()) {
      if (query.fit(rows.getKey().group()) instanceof CurveFit curve) {
        Band band = new Band(curve, discrete, rows.getKey().size(), settings.level(), workspace);
        for (int row : rows.getValue()) {
          Inverse inverse = Search.of(band, readings[row]);
          inverse.write(results, row);
          ambiguous += inverse.ambiguous() ? 1 : 0;
        }
      }
    }
    List<Object> slots = new ArrayList<>(Arrays.asList(results));
    slots.add(handles);
    return new Inverted(new Block(members.length, slots), ambiguous);
  }
}
