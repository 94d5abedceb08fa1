package org.bayesnodes.contract;

import org.jspecify.annotations.Nullable;

/**
 * Some checked rows of one group. The arrays may be longer than {@code count}, and are only lent:
 * they may be neither changed nor kept.
 *
 * @param times the time column in the half-life's unit: the number itself, or days since 1970. It
 *     is null without a time column.
 * @param positions the rows' positions in their table, from 0; null where they are unknown
 */
@SuppressWarnings("ArrayRecordComponent") // It lends arrays, and is never compared.
public record Batch(
    Rows rows,
    double[] response,
    double @Nullable [] times,
    double @Nullable [] positions,
    int count) {}
