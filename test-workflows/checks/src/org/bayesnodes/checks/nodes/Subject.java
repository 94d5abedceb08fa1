package org.bayesnodes.checks.nodes;

import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/** Each node with each kind of posterior, set up for the columns of {@link Sample}. */
enum Subject {
  RATES(OurNode.COUNTS, Map.of("countColumn", "y", "exposureColumn", "x")),
  SHARES(OurNode.SHARES, Map.of("successesColumn", "y", "trialsColumn", "trials")),
  CURVES(
      OurNode.REGRESSION,
      Map.of("targetColumn", "y", "predictorColumns", new String[] {"x"}, "weightColumn", "w")),
  RATE_CURVES(
      OurNode.RATE_REGRESSION,
      Map.of("countColumn", "y", "predictorColumns", new String[] {"x"}, "exposureColumn", "w")),
  RATE_CURVE_GRID(OurNode.GRID, Map.of("regression/xSteps", 4)),
  RATE_CURVE_PREDICTOR(OurNode.PREDICTOR, Map.of("exposureColumn", "w", "observedColumn", "y")),
  RATE_CURVE_CHECK(OurNode.CHECK, Map.of("exposureColumn", "w")),
  RATE_GRID(OurNode.GRID, Map.of("counts/countColumn", "y", "counts/exposureColumn", "x")),
  CURVE_GRID(OurNode.GRID, Map.of("regression/xSteps", 4, "regression/ySteps", 3)),
  RATE_PREDICTOR(OurNode.PREDICTOR, Map.of("exposureColumn", "x", "observedColumn", "y")),
  CURVE_PREDICTOR(OurNode.PREDICTOR, Map.of("weightColumn", "w", "observedColumn", "y")),
  RATE_CHECK(OurNode.CHECK, Map.of()),
  RATE_TOTALS(OurNode.TOTALS, Map.of("observedColumn", "y", "multiplierColumn", "x")),
  CURVE_CHECK(OurNode.CHECK, Map.of("weightColumn", "w")),
  CURVE_INVERSE(OurNode.INVERSE, Map.of("weightColumn", "w")),
  RATE_COMPARISON(OurNode.COMPARE, Map.of());

  static final Set<Subject> ALL = Set.of(values());
  static final Set<Subject> LEARNERS = Set.of(RATES, SHARES, CURVES, RATE_CURVES);
  static final Set<Subject> GRIDS = Set.of(RATE_GRID, CURVE_GRID, RATE_CURVE_GRID);
  static final Set<Subject> PREDICTORS =
      Set.of(RATE_PREDICTOR, CURVE_PREDICTOR, RATE_CURVE_PREDICTOR);

  /** The nodes that sum up observed rows, and count them. */
  static final Set<Subject> CHECKS = Set.of(RATE_TOTALS, RATE_CHECK, CURVE_CHECK, RATE_CURVE_CHECK);

  final OurNode node;

  @SuppressWarnings("ImmutableEnumChecker") // Never changed.
  private final Map<String, Object> settings;

  Subject(OurNode node, Map<String, Object> settings) {
    this.node = node;
    this.settings = settings;
  }

  /** The learner whose posterior this node takes. */
  Subject learner() {
    if (LEARNERS.contains(this)) {
      return this;
    }
    if (name().startsWith("RATE_CURVE")) {
      return RATE_CURVES;
    }
    return name().startsWith("RATE") ? RATES : CURVES;
  }

  /** The learner, and the nodes that take its posterior. */
  static Set<Subject> behind(Subject learner) {
    return ALL.stream().filter(each -> each.learner() == learner).collect(Collectors.toSet());
  }

  /** Whether the node has a port for rows of data. */
  boolean takesRows() {
    return node != OurNode.COMPARE;
  }

  /**
   * Adds the node, with a posterior of the clean sample if it needs one. A node that takes no rows
   * gets the posterior of these.
   */
  Placed placeOn(Canvas canvas, Placed data) throws Exception {
    if (!takesRows()) {
      return placeOn(canvas, null, learner().placeOn(canvas, data).set("picture/draw", false));
    }
    return placeOn(canvas, data, LEARNERS.contains(this) ? null : history(canvas));
  }

  Placed placeOn(Canvas canvas, Placed data, Placed posterior) throws Exception {
    Placed placed = canvas.add(node);
    for (Map.Entry<String, Object> setting : settings.entrySet()) {
      placed.set(setting.getKey(), setting.getValue());
    }
    if (LEARNERS.contains(this)) {
      placed.set("groupColumns", new String[] {"site"}).set("timeColumn", "time");
    }
    if (node != OurNode.GRID && node != OurNode.COMPARE) {
      placed.set("onMissing", "SKIP"); // Thus every model treats a gap alike.
    }
    if (node != OurNode.PREDICTOR && node != OurNode.INVERSE) {
      placed.set("picture/width", 400).set("picture/height", 300);
    }
    connect(placed, data, posterior);
    return placed;
  }

  /** Connects new inputs, as a change upstream does. Null leaves a port as it is. */
  void connect(Placed placed, Placed data, Placed posterior) {
    if (LEARNERS.contains(this)) {
      placed.connect(data, posterior);
    } else {
      placed.connect(posterior, takesRows() ? data : null);
    }
  }

  /** Chooses whether this node keeps its rows, if it can. */
  Placed keeping(Placed placed, String choice) throws Exception {
    return this == CURVES || this == RATE_CURVES ? placed.set("curve/keepRows", choice) : placed;
  }

  /** The learner on the clean sample. */
  Placed history(Canvas canvas) throws Exception {
    Placed data = Sample.clean(Sample.ROWS).placeOn(canvas);
    return learner().placeOn(canvas, data).set("picture/draw", false);
  }
}
