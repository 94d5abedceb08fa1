/**
 * The parts of a curve. Each {@link org.bayesnodes.engine.term.Term} gives a row's basis, its prior
 * and its words, and knows nothing of y or of the fit.
 */
@NullMarked
package org.bayesnodes.engine.term;

import org.jspecify.annotations.NullMarked;
