/** The Bayesian Predictor: forecasts and scores for rows, from any posterior. */
@NullMarked
package org.bayesnodes.prediction;

import org.jspecify.annotations.NullMarked;
