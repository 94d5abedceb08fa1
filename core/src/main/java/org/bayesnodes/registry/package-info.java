/** The one place that lists the models. */
@NullMarked
package org.bayesnodes.registry;

import org.jspecify.annotations.NullMarked;
