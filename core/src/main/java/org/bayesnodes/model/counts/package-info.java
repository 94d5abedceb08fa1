/** Event rates: the Gamma-Poisson model and its posterior table. */
@NullMarked
package org.bayesnodes.model.counts;

import org.jspecify.annotations.NullMarked;
