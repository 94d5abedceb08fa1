/** CSV files, as people and spreadsheets save them, behind core's tables and sinks. */
@NullMarked
package org.bayesnodes.cli.csv;

import org.jspecify.annotations.NullMarked;
