package org.bayesnodes.contract;

import org.bayesnodes.base.value.Quantity;

/**
 * The part that the observed column plays.
 *
 * @param key its name as a flag and in the Model column
 * @param role its name in messages
 * @param total the name of its sum
 */
public record Response(String key, String role, String total, Quantity quantity) {
  public static final Response COUNT = new Response("count", "count", "Events", Quantity.COUNT);
  public static final Response SUCCESSES =
      new Response("successes", "successes", "Successes", Quantity.COUNT);
  public static final Response TARGET =
      new Response("y", "target (y)", "Total", Quantity.MEASUREMENT);
}
