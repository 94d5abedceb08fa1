package org.bayesnodes.grid;

import org.bayesnodes.prediction.Slice;
import org.bayesnodes.value.Range;

/**
 * What the grid shows of one group.
 *
 * @param x the range of the predictor, or of the size
 */
record GridPlan(int group, Slice slice, Range x, ValueAxis values) {}
