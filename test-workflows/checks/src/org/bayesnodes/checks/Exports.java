package org.bayesnodes.checks;

import static org.osgi.framework.wiring.BundleRevision.PACKAGE_NAMESPACE;

import org.osgi.framework.Bundle;
import org.osgi.framework.FrameworkUtil;
import org.osgi.framework.wiring.BundleRevision;

/** Tells KNIME's public packages from its internal ones. */
final class Exports {
  private Exports() {}

  /** Whether the type comes from a bundle that does not offer its package to everyone. */
  static boolean isInternal(Class<?> type) {
    Bundle bundle = FrameworkUtil.getBundle(type);
    String name = type.getPackageName();
    return bundle != null
        && (name.matches(".*\\.(internal|impl)\\b.*")
            || bundle
                .adapt(BundleRevision.class)
                .getDeclaredCapabilities(PACKAGE_NAMESPACE)
                .stream()
                .filter(export -> export.getAttributes().get(PACKAGE_NAMESPACE).equals(name))
                .map(export -> export.getDirectives())
                .allMatch(
                    limits ->
                        "true".equals(limits.get("x-internal"))
                            || limits.containsKey("x-friends")));
  }
}
