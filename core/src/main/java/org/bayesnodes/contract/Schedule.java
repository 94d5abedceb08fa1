package org.bayesnodes.contract;

import org.jspecify.annotations.Nullable;

/**
 * How a run stands to those before and after it.
 *
 * @param continues whether a previous posterior was given, even an empty one
 * @param time the name of the time column, if there is one
 * @param halfLife the age at which a row counts half, in the unit of {@link Batch#times}
 */
public record Schedule(boolean continues, @Nullable String time, @Nullable Double halfLife) {}
