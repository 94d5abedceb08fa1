/** The configure and execute steps that all nodes share: ports, errors, warnings, progress. */
@NullMarked
package org.bayesnodes.knime.run;

import org.jspecify.annotations.NullMarked;
