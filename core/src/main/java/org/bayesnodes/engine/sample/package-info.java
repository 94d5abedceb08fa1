/** A group's rows, or a sample of them that merges exactly, and its stored form. */
@NullMarked
package org.bayesnodes.engine.sample;

import org.jspecify.annotations.NullMarked;
