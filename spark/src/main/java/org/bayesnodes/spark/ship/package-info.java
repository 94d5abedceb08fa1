/** Carries core's values, refusals and warnings between the driver and the executors. */
@NullMarked
package org.bayesnodes.spark.ship;

import org.jspecify.annotations.NullMarked;
