/** Linear algebra on rows that arrive bit by bit. */
@NullMarked
package org.bayesnodes.math.algebra;

import org.jspecify.annotations.NullMarked;
