package org.bayesnodes.knime.dialog;

import java.math.BigDecimal;
import java.util.Objects;
import org.knime.core.node.InvalidSettingsException;
import org.knime.core.node.NodeSettingsRO;
import org.knime.core.node.NodeSettingsWO;
import org.knime.node.parameters.persistence.NodeParametersPersistor;

/**
 * Stores the {@link NumberText} of a field as a number, which is what flow variables and saved
 * workflows have. Any other text is stored as it is, so that it stops the node only while it
 * counts.
 *
 * <p>KNIME does not tell a persistor its field. So each field has a subclass of the same name: the
 * class {@code HalfLife} stores {@code halfLife}.
 */
public abstract class StoredNumber implements NodeParametersPersistor<String> {
  final String key;

  private StoredNumber() {
    String name = getClass().getSimpleName();
    key = Character.toLowerCase(name.charAt(0)) + name.substring(1);
  }

  abstract String loadNumber(NodeSettingsRO settings) throws InvalidSettingsException;

  /** Saves the text, and gives true, if it is a number. */
  abstract boolean saveNumber(String text, NodeSettingsWO settings);

  @Override
  public String load(NodeSettingsRO settings) throws InvalidSettingsException {
    String text = settings.getString(key, null);
    return text != null ? text : loadNumber(settings);
  }

  @Override
  public void save(String typed, NodeSettingsWO settings) {
    String text = Objects.toString(typed, "");
    if (!saveNumber(text, settings)) {
      settings.addString(key, text);
    }
  }

  @Override
  public String[][] getConfigPaths() {
    return new String[][] {{key}};
  }

  /** A whole number. */
  public abstract static class Whole extends StoredNumber {
    protected Whole() {}

    @Override
    String loadNumber(NodeSettingsRO settings) throws InvalidSettingsException {
      return Integer.toString(settings.getInt(key));
    }

    @Override
    boolean saveNumber(String text, NodeSettingsWO settings) {
      Integer number = NumberText.parseWhole(text);
      if (number != null) {
        settings.addInt(key, number);
      }
      return number != null;
    }
  }

  /** Any number. */
  public abstract static class Decimal extends StoredNumber {
    protected Decimal() {}

    @Override
    String loadNumber(NodeSettingsRO settings) throws InvalidSettingsException {
      return NumberText.spell(settings.getDouble(key));
    }

    @Override
    boolean saveNumber(String text, NodeSettingsWO settings) {
      BigDecimal number = NumberText.parse(text);
      if (number != null) {
        settings.addDouble(key, number.doubleValue());
      }
      return number != null;
    }
  }

  /** A probability or a share, which may also be typed with a percent sign. */
  public abstract static class Share extends Decimal {
    protected Share() {}

    @Override
    boolean saveNumber(String text, NodeSettingsWO settings) {
      return super.saveNumber(text.replaceFirst("\\s*%\\s*$", "e-2"), settings);
    }
  }
}
