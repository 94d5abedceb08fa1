/** Inverse Prediction: the x at which a curve gives a reading. */
@NullMarked
package org.bayesnodes.operation.invert;

import org.jspecify.annotations.NullMarked;
