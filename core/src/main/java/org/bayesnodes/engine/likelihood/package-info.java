/**
 * How y scatters about a curve. Each {@link org.bayesnodes.engine.likelihood.Likelihood} is one
 * file, and knows nothing of terms or of the fit.
 */
@NullMarked
package org.bayesnodes.engine.likelihood;

import org.jspecify.annotations.NullMarked;
