/** What every operation needs while it runs: refusals, warnings, progress and threads. */
@NullMarked
package org.bayesnodes.run;

import org.jspecify.annotations.NullMarked;
