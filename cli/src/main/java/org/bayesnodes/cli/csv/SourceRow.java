package org.bayesnodes.cli.csv;

import org.jspecify.annotations.Nullable;
/**
 * The handle by which a row of the input reaches the output.
 *
 * @param respelled by column, the numbers to write in place of those with a decimal comma or
 *     separators of thousands; null if there are none
 */
record SourceRow(Rows rows, int row, @Nullable Double @Nullable [] respelled) {}
