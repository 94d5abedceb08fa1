/**
 * One fitting loop for any terms and any likelihood, the search for terms, and the posterior that
 * comes of them. {@link org.bayesnodes.engine.fit.Regression} is the way in.
 */
@NullMarked
package org.bayesnodes.engine.fit;

import org.jspecify.annotations.NullMarked;
