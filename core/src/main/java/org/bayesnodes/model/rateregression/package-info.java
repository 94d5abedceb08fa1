/** Rate regression: the automatic curve's terms under a log link, with counts as the noise. */
@NullMarked
package org.bayesnodes.model.rateregression;

import org.jspecify.annotations.NullMarked;
