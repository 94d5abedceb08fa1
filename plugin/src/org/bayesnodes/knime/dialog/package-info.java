/** Settings and dialog parts that several nodes share. Workflows store the field names. */
@NullMarked
package org.bayesnodes.knime.dialog;

import org.jspecify.annotations.NullMarked;
