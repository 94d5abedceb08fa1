/** DataFrames and files as core's tables, one for each partition. */
@NullMarked
package org.bayesnodes.spark.table;

import org.jspecify.annotations.NullMarked;
