/** The one driver of all learners: restore, group, guard, summarise, fit and write. */
@NullMarked
package org.bayesnodes.operation.learn;

import org.jspecify.annotations.NullMarked;
