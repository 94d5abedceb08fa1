/** Inverse Prediction: the x at which a curve gives a reading. */
@NullMarked
package org.bayesnodes.inversion;

import org.jspecify.annotations.NullMarked;
