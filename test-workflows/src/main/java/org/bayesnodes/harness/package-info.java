/** Exports the workflows, and runs applications in a private copy of a KNIME installation. */
@NullMarked
package org.bayesnodes.harness;

import org.jspecify.annotations.NullMarked;
