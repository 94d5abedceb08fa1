/** The part of the benchmark that runs inside KNIME, and what starts it. */
@NullMarked
package org.bayesnodes.bench.knime;

import org.jspecify.annotations.NullMarked;
