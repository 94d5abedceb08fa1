/** The command line: core's operations on CSV files. */
@NullMarked
package org.bayesnodes.cli;

import org.jspecify.annotations.NullMarked;
