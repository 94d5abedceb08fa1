/**
 * How much more counts vary from row to row than chance explains, learned from mergeable sums. It
 * serves events over an exposure and successes among trials alike: both are a count with a size.
 */
@NullMarked
package org.bayesnodes.engine.dispersion;

import org.jspecify.annotations.NullMarked;
