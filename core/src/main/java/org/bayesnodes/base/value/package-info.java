/** Values as every layer knows them: ranges, quantities, and the cells that are put out. */
@NullMarked
package org.bayesnodes.base.value;

import org.jspecify.annotations.NullMarked;
