package org.bayesnodes.contract;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What comes of fitting a group.
 *
 * @param fit null where there is no estimate
 * @param notes with a fit, remarks that continue "In group 'A', "; without one, the reason, which
 *     continues "No estimate for group 'A': "
 * @param setAside the {@linkplain Batch#positions positions} of the rows that the fit has left out
 *     as gross errors
 */
public record Outcome(@Nullable Fit fit, List<String> notes, List<Long> setAside) {
  public Outcome(@Nullable Fit fit, List<String> notes) {
    this(fit, notes, List.of());
  }

  public static Outcome of(Fit fit, @Nullable String remark) {
    return new Outcome(fit, remark == null ? List.of() : List.of(remark));
  }

  public static Outcome failure(String reason) {
    return new Outcome(null, List.of(reason));
  }
}
