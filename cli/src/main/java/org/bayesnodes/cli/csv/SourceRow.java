package org.bayesnodes.cli.csv;

import java.util.Map;

/**
 * The handle by which a row of the input reaches the output. It holds no cells, so the rows that
 * core has under way take little memory however wide they are.
 *
 * @param respelled by column, the numbers to write in place of those with a decimal comma or
 *     separators of thousands
 */
record SourceRow(long line, Map<Integer, Double> respelled) {}
