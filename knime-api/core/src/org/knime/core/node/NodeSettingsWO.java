package org.knime.core.node;

public interface NodeSettingsWO {
  void addInt(String key, int value);

  void addDouble(String key, double value);

  void addString(String key, String value);
}
