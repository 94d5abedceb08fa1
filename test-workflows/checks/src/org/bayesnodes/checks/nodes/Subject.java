package org.bayesnodes.checks.nodes;

import java.util.Map;
import java.util.Set;

/** Each node with each kind of posterior, set up for the columns of {@link Sample}. */
enum Subject {
  RATES(OurNode.COUNTS, Map.of("countColumn", "y", "exposureColumn", "x")),
  CURVES(
      OurNode.REGRESSION,
      Map.of("targetColumn", "y", "predictorColumns", new String[] {"x"}, "weightColumn", "w")),
  RATE_GRID(OurNode.GRID, Map.of("counts/countColumn", "y", "counts/exposureColumn", "x")),
  CURVE_GRID(OurNode.GRID, Map.of("regression/xSteps", 4, "regression/ySteps", 3)),
  RATE_PREDICTOR(OurNode.PREDICTOR, Map.of("exposureColumn", "x", "observedColumn", "y")),
  CURVE_PREDICTOR(OurNode.PREDICTOR, Map.of("weightColumn", "w", "observedColumn", "y"));

  static final Set<Subject> ALL = Set.of(values());
  static final Set<Subject> LEARNERS = Set.of(RATES, CURVES);
  static final Set<Subject> GRIDS = Set.of(RATE_GRID, CURVE_GRID);
  static final Set<Subject> PREDICTORS = Set.of(RATE_PREDICTOR, CURVE_PREDICTOR);

  private final OurNode node;

  @SuppressWarnings("ImmutableEnumChecker") // Never changed.
  private final Map<String, Object> settings;

  Subject(OurNode node, Map<String, Object> settings) {
    this.node = node;
    this.settings = settings;
  }

  /** The learner whose posterior this node takes. */
  Subject learner() {
    return name().startsWith("RATE") ? RATES : CURVES;
  }

  /** Adds the node, with a posterior of the clean sample if it needs one. */
  Placed placeOn(Canvas canvas, Placed data) throws Exception {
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
    if (!PREDICTORS.contains(this)) {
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
      placed.connect(posterior, data);
    }
  }

  /** The learner on the clean sample. */
  Placed history(Canvas canvas) throws Exception {
    Placed data = Sample.clean(Sample.ROWS).placeOn(canvas);
    return learner().placeOn(canvas, data).set("picture/draw", false);
  }
}
