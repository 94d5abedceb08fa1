/** Posterior tables as they come back from storage: their format, and the checks on them. */
@NullMarked
package org.bayesnodes.operation.posterior;

import org.jspecify.annotations.NullMarked;
