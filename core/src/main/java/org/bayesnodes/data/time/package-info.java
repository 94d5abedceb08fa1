/** The time column: the guard against counting rows twice, and against mistyped times. */
@NullMarked
package org.bayesnodes.data.time;

import org.jspecify.annotations.NullMarked;
