/**
 * Reads the automatic curves of stored format 2, and predicts from them as their release did. Its
 * constants are part of that format, and never change. Nothing here fits or writes.
 */
@NullMarked
package org.bayesnodes.engine.format2;

import org.jspecify.annotations.NullMarked;
