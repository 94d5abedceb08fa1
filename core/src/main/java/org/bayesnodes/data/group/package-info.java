/** Finds each row's group, across the column types that storage turns keys into. */
@NullMarked
package org.bayesnodes.data.group;

import org.jspecify.annotations.NullMarked;
