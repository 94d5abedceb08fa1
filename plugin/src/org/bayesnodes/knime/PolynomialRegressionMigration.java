package org.bayesnodes.knime;

import java.util.List;
import org.bayesnodes.knime.PolynomialRegressionParameters.ShapeChoice;
import org.bayesnodes.model.regression.Degree;
import org.knime.core.node.InvalidSettingsException;
import org.knime.core.node.NodeSettingsRO;
import org.knime.node.parameters.migration.ConfigMigration;
import org.knime.node.parameters.migration.NodeParametersMigration;

/**
 * The shape of a regression that was saved by version 1.0 or 1.1. There, any choice that only a
 * polynomial has meant that shape. KNIME applies flow variables first, so they still do.
 */
final class PolynomialRegressionMigration implements NodeParametersMigration<ShapeChoice> {
  /** The key under which KNIME stores the hidden field that later versions have. */
  private static final String MARK = "shapeDecides_Internals";

  @Override
  public List<ConfigMigration<ShapeChoice>> getConfigMigrations() {
    return List.of(
        ConfigMigration.<ShapeChoice>builder(PolynomialRegressionMigration::of)
            .withMatcher(settings -> !settings.containsKey(MARK) || !settings.containsKey("shape"))
            .build());
  }

  private static ShapeChoice of(NodeSettingsRO settings) throws InvalidSettingsException {
    String shape = settings.getString("shape", "AUTOMATIC");
    if (!"AUTOMATIC".equals(shape) && !"POLYNOMIAL".equals(shape)) {
      throw new InvalidSettingsException(
          "The shape '%s' is neither AUTOMATIC nor POLYNOMIAL.".formatted(shape));
    }
    boolean automatic =
        isAutomatic(settings, "shape")
            && isAutomatic(settings, "prior")
            && isAutomatic(settings, "degreeChoice")
            && settings.getInt("maxDegree", Degree.DEFAULT_HIGHEST) == Degree.DEFAULT_HIGHEST
            && !settings.getBoolean("throughOrigin", false);
    return automatic ? ShapeChoice.AUTOMATIC : ShapeChoice.POLYNOMIAL;
  }

  private static boolean isAutomatic(NodeSettingsRO settings, String key) {
    return "AUTOMATIC".equals(settings.getString(key, "AUTOMATIC"));
  }
}
