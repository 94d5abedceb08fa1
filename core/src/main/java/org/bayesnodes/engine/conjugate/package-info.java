/**
 * All that the models with one parameter and a conjugate prior share: summaries, priors, dispersion
 * and the posterior table. Such a model adds a {@link org.bayesnodes.engine.conjugate.Family}.
 */
@NullMarked
package org.bayesnodes.engine.conjugate;

import org.jspecify.annotations.NullMarked;
