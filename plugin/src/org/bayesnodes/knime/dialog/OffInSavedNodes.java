package org.bayesnodes.knime.dialog;

import org.knime.node.parameters.migration.DefaultProvider;

/** For a switch that is on in new nodes, and would change the results of those saved without it. */
public final class OffInSavedNodes implements DefaultProvider<Boolean> {
  @Override
  public Boolean getDefault() {
    return false;
  }
}
