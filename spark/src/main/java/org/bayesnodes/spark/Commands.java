package org.bayesnodes.spark;

import java.util.List;
import org.bayesnodes.base.run.InputException;
import org.bayesnodes.cli.Request;
import org.jspecify.annotations.Nullable;
import scala.Tuple2;

/** Reads a command and its flags, which is also how settings travel to the executors. */
final class Commands {
  /** The last that was read, since the tasks of a run all ask for the same. */
  private static volatile @Nullable Tuple2<List<String>, Request> last;

  private Commands() {}

  static Request parse(String[] words) {
    Tuple2<List<String>, Request> known = last;
    if (known == null || !known._1().equals(List.of(words))) {
      known = new Tuple2<>(List.of(words), Request.parse(words));
      refuse(known._2().pictureFlags(), "to a picture, and Spark draws none");
      last = known;
    }
    return known._2();
  }

  /** Refuses these flags, which were given and would be ignored. */
  static void refuse(List<String> flags, String purpose) {
    if (!flags.isEmpty()) {
      throw new InputException(flags.get(0) + " applies " + purpose + ".");
    }
  }
}
