/** Pictures: what each one shows, and how it is drawn. */
@NullMarked
package org.bayesnodes.picture;

import org.jspecify.annotations.NullMarked;
