package org.bayesnodes.operation.learn;

import org.bayesnodes.data.time.Moment;
import org.bayesnodes.operation.posterior.ModelCell;
import org.jspecify.annotations.Nullable;

/**
 * What a group's row says of its own times.
 *
 * @param last the newest, if it has any
 * @param days as in its {@link ModelCell}
 */
record GroupTimes(@Nullable Moment last, @Nullable String days) {}
