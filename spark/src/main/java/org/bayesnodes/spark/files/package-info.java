/** The job's input and output files, on any of Hadoop's file systems. */
@NullMarked
package org.bayesnodes.spark.files;

import org.jspecify.annotations.NullMarked;
