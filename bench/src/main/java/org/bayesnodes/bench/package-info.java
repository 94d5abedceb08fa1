/** The benchmark: its data, its cases, and the parts that need no KNIME. */
@NullMarked
package org.bayesnodes.bench;

import org.jspecify.annotations.NullMarked;
