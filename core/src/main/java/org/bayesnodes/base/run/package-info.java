/** What every operation needs while it runs: refusals, warnings, progress and threads. */
@NullMarked
package org.bayesnodes.base.run;

import org.jspecify.annotations.NullMarked;
