/** Numbers as every layer knows them: ranges, and the values that a quantity can take. */
@NullMarked
package org.bayesnodes.value;

import org.jspecify.annotations.NullMarked;
