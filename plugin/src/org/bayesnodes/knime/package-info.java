/**
 * The nodes. Workflows store the factories' class names, the parameters' field names and their enum
 * constants, so none of these may be renamed.
 */
@NullMarked
package org.bayesnodes.knime;

import org.jspecify.annotations.NullMarked;
