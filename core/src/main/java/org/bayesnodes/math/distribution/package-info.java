/** The distributions of rates, counts and noise, accurate far into the tails. */
@NullMarked
package org.bayesnodes.math.distribution;

import org.jspecify.annotations.NullMarked;
