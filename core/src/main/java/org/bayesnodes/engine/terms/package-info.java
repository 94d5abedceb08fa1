/** The parts that an additive curve is made of: each a basis of functions with a normal prior. */
@NullMarked
package org.bayesnodes.engine.terms;

import org.jspecify.annotations.NullMarked;
