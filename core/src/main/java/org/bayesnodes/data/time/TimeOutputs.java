package org.bayesnodes.data.time;

import java.util.List;
import org.bayesnodes.base.value.Output;

/** The columns of times in a posterior. */
public final class TimeOutputs {
  public static final Output LAST_TIME =
      new Output(
          "Last Time", Output.Type.TIME, "with a time column, the newest time in this group.");

  public static final Output AS_OF =
      new Output(
          "As Of",
          Output.Type.TIME,
          "with a time column, the newest time in any group, from which a half-life counts. A regression has it only with a half-life.");

  private TimeOutputs() {}

  /** Only a model that can have a half-life has As Of. */
  public static List<Output> of(boolean canFade) {
    return canFade ? List.of(LAST_TIME, AS_OF) : List.of(LAST_TIME);
  }
}
