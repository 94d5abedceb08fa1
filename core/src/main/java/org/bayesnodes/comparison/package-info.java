/** Compare Groups: ratios, differences and risks from the posteriors of rates or shares. */
@NullMarked
package org.bayesnodes.comparison;

import org.jspecify.annotations.NullMarked;
