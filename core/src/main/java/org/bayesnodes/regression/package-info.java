/** Bayesian polynomial regression and its posterior table. */
@NullMarked
package org.bayesnodes.regression;

import org.jspecify.annotations.NullMarked;
