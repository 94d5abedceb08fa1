/** Bayesian Polynomial Regression: the exact polynomial, the automatic shape, and their tables. */
@NullMarked
package org.bayesnodes.model.regression;

import org.jspecify.annotations.NullMarked;
