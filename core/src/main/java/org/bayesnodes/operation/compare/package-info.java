/** Compare Groups: ratios, differences and risks from the posteriors of rates, shares or means. */
@NullMarked
package org.bayesnodes.operation.compare;

import org.jspecify.annotations.NullMarked;
