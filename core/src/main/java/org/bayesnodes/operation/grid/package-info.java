/** The Predictive Grid: any posterior's predictive distribution, tabulated. */
@NullMarked
package org.bayesnodes.operation.grid;

import org.jspecify.annotations.NullMarked;
