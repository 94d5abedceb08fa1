/** Predictive Check: how well a posterior forecasts observed rows. */
@NullMarked
package org.bayesnodes.operation.check;

import org.jspecify.annotations.NullMarked;
