package org.bayesnodes.checks.nodes;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.assertj.core.api.SoftAssertions;
import org.junit.Rule;
import org.junit.Test;
import org.junit.runner.RunWith;
import org.junit.runners.Parameterized;
import org.junit.runners.Parameterized.Parameter;
import org.junit.runners.Parameterized.Parameters;
import org.knime.core.node.InvalidSettingsException;
import org.knime.core.node.NodeSettings;

/** Each numeric setting refuses nonsense, also from a flow variable. */
@RunWith(Parameterized.class)
public final class BadSettingCheck {
  /**
   * The subject, the setting, the words that its refusal must have, and what turns the setting on.
   * A setting marked * may be negative.
   */
  private static final String SETTINGS =
      """
      RATES           | priorLower         | lower bound    | prior=RANGE
      RATES           | priorUpper         | upper bound    | prior=RANGE
      RATES           | priorMean          | prior mean     | prior=MEAN_SD
      RATES           | priorSd            | prior SD       | prior=MEAN_SD
      RATES           | priorShape         | prior shape    | prior=SHAPE_RATE
      RATES           | priorRate          | prior rate     | prior=SHAPE_RATE
      RATES           | priorScale         | prior scale    | prior=SHAPE_SCALE
      RATES           | halfLife           | half-life      | useHalfLife timeColumn=time
      RATES           | threshold          | threshold      | useThreshold
      SHARES          | priorLower         | lower bound    | prior=RANGE
      SHARES          | priorUpper         | upper bound    | prior=RANGE
      SHARES          | priorMean          | prior mean     | prior=MEAN_SD
      SHARES          | priorSd            | prior SD       | prior=MEAN_SD
      SHARES          | priorAlpha         | prior alpha    | prior=ALPHA_BETA
      SHARES          | priorBeta          | prior beta     | prior=ALPHA_BETA
      SHARES          | halfLife           | half-life      | useHalfLife timeColumn=time
      SHARES          | threshold          | threshold      | useThreshold
      CURVES          | noiseVariance      | noise variance | shape=POLYNOMIAL prior=MANUAL useNoiseVariance
      CURVES          | priorVariance      | prior variance | shape=POLYNOMIAL prior=MANUAL usePriorVariance
      CURVES          | halfLife           | half-life      | useHalfLife timeColumn=time
      RATE_CURVES     | halfLife           | half-life      | useHalfLife timeColumn=time
      *               | curve/rowsToKeep   | rows to keep   | curve/keepRows=ALWAYS
      CURVES          | maxDegree          | maximum degree | shape=POLYNOMIAL
      CURVES          | degree             | degree         | shape=POLYNOMIAL degreeChoice=FIXED
      RATE_GRID       | counts/exposure      | exposure
      RATE_GRID       | counts/exposureFrom  | exposure     | counts/exposureChoice=RANGE
      RATE_GRID       | counts/exposureTo    | exposure     | counts/exposureChoice=RANGE
      RATE_GRID       | counts/exposureSteps | steps        | counts/exposureChoice=RANGE
      RATE_GRID       | counts/countFrom     | count        | counts/useCountRange
      RATE_GRID       | counts/countTo       | count        | counts/useCountRange
      CURVE_GRID      | regression/xFrom*  | x range        | regression/useXRange
      CURVE_GRID      | regression/xTo     | x range        | regression/useXRange
      CURVE_GRID      | regression/yFrom*  | y range        | regression/useYRange
      CURVE_GRID      | regression/yTo     | y range        | regression/useYRange
      CURVE_GRID      | regression/ahead   | steps ahead    | regression/useAhead
      CURVE_GRID      | regression/xSteps  | x steps
      CURVE_GRID      | regression/ySteps  | y steps
      CURVE_GRID      | regression/weight  | weight
      *               | quantile           | quantile       | useQuantile
      *               | level              | interval level
      *               | picture/width      | width
      *               | picture/height     | height
      *               | picture/density    | density
      """;

  @Rule public final Canvas canvas = new Canvas();
  @Parameter public Subject subject;

  @Parameters(name = "{0}")
  public static Subject[] subjects() {
    return Subject.values();
  }

  @Test
  public void everyNumberRefusesNonsenseBeforeExecution() throws Exception {
    Placed data = Sample.clean(Sample.ROWS).placeOn(canvas);
    Placed posterior = subject.history(canvas);
    Map<String, Object> numbers =
        numbers("", subject.placeOn(canvas, data, posterior).modelSettings());
    List<String[]> lines = SETTINGS.lines().map(line -> line.split(" *\\| *", -1)).toList();
    assertThat(lines)
        .filteredOn(line -> line[0].equals("*") || Subject.valueOf(line[0]).node == subject.node)
        .map(line -> line[1].replace("*", ""))
        .as("settings with a line for this node in the table")
        .containsAll(numbers.keySet());
    SoftAssertions softly = new SoftAssertions();
    for (String[] line : lines) {
      String path = line[1].replace("*", "");
      if (!numbers.containsKey(path) || !List.of("*", subject.name()).contains(line[0])) {
        continue;
      }
      Placed node = subject.placeOn(canvas, data, posterior);
      for (String on : line.length > 3 ? line[3].split(" ", -1) : new String[0]) {
        String[] parts = on.split("=", -1);
        node.set(parts[0], parts.length > 1 ? parts[1] : true);
      }
      for (Object value : nonsense(numbers.get(path), line[1].endsWith("*"))) {
        node.set(path, value);
        softly.assertThat(node.spec(0)).as("the columns with %s = %s", path, value).isNull();
        softly.assertThat(node.message()).as("%s = %s", path, value).contains(line[2]);
      }
    }
    softly.assertAll();
  }

  private static List<?> nonsense(Object usual, boolean signed) {
    if (usual instanceof Integer) {
      return List.of(-1, Integer.MAX_VALUE, Integer.MIN_VALUE);
    }
    return List.of(
        Double.NaN, Double.POSITIVE_INFINITY, Double.NEGATIVE_INFINITY, signed ? 2.0 : -1.0);
  }

  private static Map<String, Object> numbers(String prefix, NodeSettings settings)
      throws InvalidSettingsException {
    Map<String, Object> numbers = new LinkedHashMap<>();
    for (String key : settings) {
      switch (settings.getEntry(key).getType()) {
        case config -> numbers.putAll(numbers(prefix + key + "/", settings.getNodeSettings(key)));
        case xint -> numbers.put(prefix + key, settings.getInt(key));
        case xdouble -> numbers.put(prefix + key, settings.getDouble(key));
        default -> {}
      }
    }
    numbers.keySet().removeIf(path -> path.endsWith("array-size"));
    return numbers;
  }
}
