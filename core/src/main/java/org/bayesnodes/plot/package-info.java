/** Pictures: what each one shows, and how it is drawn. */
@NullMarked
package org.bayesnodes.plot;

import org.jspecify.annotations.NullMarked;
