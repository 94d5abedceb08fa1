package org.bayesnodes.spark.table;

import org.jspecify.annotations.Nullable;

/** A part of the data and, where it needs one, a part of the posterior that has all its groups. */
public record Meeting(@Nullable Part posterior, Part rows) {}
