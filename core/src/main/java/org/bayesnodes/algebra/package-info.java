/** Linear algebra on rows that arrive bit by bit. */
@NullMarked
package org.bayesnodes.algebra;

import org.jspecify.annotations.NullMarked;
