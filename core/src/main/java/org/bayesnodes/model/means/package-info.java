/** The regression without predictors: each group's mean, from sums of powers. */
@NullMarked
package org.bayesnodes.model.means;

import org.jspecify.annotations.NullMarked;
