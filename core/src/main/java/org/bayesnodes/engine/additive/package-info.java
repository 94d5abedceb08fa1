/**
 * Additive models of rows in memory: one fitting loop for any terms and any noise family. The
 * formulas are in docs/automatic-curves.md.
 */
@NullMarked
package org.bayesnodes.engine.additive;

import org.jspecify.annotations.NullMarked;
