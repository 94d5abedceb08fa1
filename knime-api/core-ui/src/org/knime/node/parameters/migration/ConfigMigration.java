package org.knime.node.parameters.migration;

import java.util.function.Predicate;
import org.knime.core.node.NodeSettingsRO;

@SuppressWarnings("UnusedTypeParameter")
public final class ConfigMigration<T> {
  private ConfigMigration() {}

  public static native <T> Builder<T> builder(ParametersLoader<T> loader);

  public static final class Builder<T> {
    private Builder() {}

    public native Builder<T> withMatcher(Predicate<NodeSettingsRO> matcher);

    public native ConfigMigration<T> build();
  }
}
