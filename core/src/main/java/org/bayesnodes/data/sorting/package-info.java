/** Puts any number of rows in an order of their own, in bounded memory. */
@NullMarked
package org.bayesnodes.data.sorting;

import org.jspecify.annotations.NullMarked;
