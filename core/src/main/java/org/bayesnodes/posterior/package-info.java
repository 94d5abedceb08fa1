/** What both kinds of posterior table share: groups, the time guard and the common settings. */
@NullMarked
package org.bayesnodes.posterior;

import org.jspecify.annotations.NullMarked;
