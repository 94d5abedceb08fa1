/**
 * What the models with automatic curves share: a bounded summary of kept rows, the stored forms,
 * and one learner and forecaster over a {@link org.bayesnodes.engine.curves.CurveMethod}.
 */
@NullMarked
package org.bayesnodes.engine.curves;

import org.jspecify.annotations.NullMarked;
