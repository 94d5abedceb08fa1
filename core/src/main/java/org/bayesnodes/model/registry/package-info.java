/** The one place that lists the models. */
@NullMarked
package org.bayesnodes.model.registry;

import org.jspecify.annotations.NullMarked;
