/**
 * The contract between a model and the operations. A model sees rows of numbers and cells by name,
 * and nothing of tables, threads or pictures.
 */
@NullMarked
package org.bayesnodes.contract;

import org.jspecify.annotations.NullMarked;
