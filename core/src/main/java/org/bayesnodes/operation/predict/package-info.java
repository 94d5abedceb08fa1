/** The Bayesian Predictor: forecasts and scores for rows, from any posterior. */
@NullMarked
package org.bayesnodes.operation.predict;

import org.jspecify.annotations.NullMarked;
