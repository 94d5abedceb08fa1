/** KNIME's tables as core's, and core's as KNIME's. */
@NullMarked
package org.bayesnodes.knime.table;

import org.jspecify.annotations.NullMarked;
