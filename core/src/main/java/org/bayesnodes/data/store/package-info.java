/** Keeps each group's rows for further passes, in bounded memory. */
@NullMarked
package org.bayesnodes.data.store;

import org.jspecify.annotations.NullMarked;
