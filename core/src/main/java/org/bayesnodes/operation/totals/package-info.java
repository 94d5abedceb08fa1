/** Predictive Totals: the sums of new rows, with their intervals. */
@NullMarked
package org.bayesnodes.operation.totals;

import org.jspecify.annotations.NullMarked;
