/** The small table interface through which core reads and writes. */
@NullMarked
package org.bayesnodes.data.table;

import org.jspecify.annotations.NullMarked;
