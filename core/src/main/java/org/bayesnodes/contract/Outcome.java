package org.bayesnodes.contract;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What comes of fitting a group.
 *
 * @param fit null where there is no estimate
 * @param notes with a fit, remarks that continue "In group 'A', "; without one, the reason, which
 *     continues "No estimate for group 'A': "
 */
public record Outcome(@Nullable Fit fit, List<String> notes) {
  public static Outcome of(Fit fit, @Nullable String remark) {
    return new Outcome(fit, remark == null ? List.of() : List.of(remark));
  }

  public static Outcome failure(String reason) {
    return new Outcome(null, List.of(reason));
  }
}
