/** Runs core's learners and its predictor on Apache Spark. It holds no statistics. */
@NullMarked
package org.bayesnodes.spark;

import org.jspecify.annotations.NullMarked;
