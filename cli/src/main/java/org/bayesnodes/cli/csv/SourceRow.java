package org.bayesnodes.cli.csv;

import java.util.Map;

/**
 * The handle by which a row of the input reaches the output.
 *
 * @param respelled by column, the numbers to write in place of those with a decimal comma or
 *     separators of thousands
 */
record SourceRow(Rows rows, int row, Map<Integer, Double> respelled) {}
