/** Logistic regression: the automatic curve's terms on the log odds of a success. */
@NullMarked
package org.bayesnodes.model.logistic;

import org.jspecify.annotations.NullMarked;
