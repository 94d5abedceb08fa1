/** Rate regression: the automatic curve's terms under a log link, with counts as the noise. */
@NullMarked
package org.bayesnodes.ratecurve;

import org.jspecify.annotations.NullMarked;
