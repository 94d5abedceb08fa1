/** The Beta-Binomial model: each group has one share of successes among its trials. */
@NullMarked
package org.bayesnodes.model.shares;

import org.jspecify.annotations.NullMarked;
