package org.knime.core.node;

public interface NodeSettingsRO {
  boolean containsKey(String key);

  boolean getBoolean(String key, boolean otherwise);

  int getInt(String key) throws InvalidSettingsException;

  int getInt(String key, int otherwise);

  double getDouble(String key) throws InvalidSettingsException;

  String getString(String key) throws InvalidSettingsException;

  String getString(String key, String otherwise);
}
