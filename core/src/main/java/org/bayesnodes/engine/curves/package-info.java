/**
 * What the three regressions share: their settings, their stored forms, and one learner and
 * forecaster over a {@link org.bayesnodes.engine.curves.CurveMethod}.
 */
@NullMarked
package org.bayesnodes.engine.curves;

import org.jspecify.annotations.NullMarked;
