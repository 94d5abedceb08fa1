package org.bayesnodes.engine.conjugate;

import java.util.Arrays;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import org.bayesnodes.base.run.Words;
import org.bayesnodes.engine.dispersion.Dispersion;
import org.jspecify.annotations.Nullable;

/**
 * The text of the New Group column: an unseen group's Alpha and Beta and, if it has a dispersion,
 * that with its typical size and its power. Slashes part them, which no reader takes for a number.
 */
final class NewGroupText {
  private NewGroupText() {}

  static String write(ConjugateFit fit) {
    Dispersion d = fit.dispersion();
    return DoubleStream.of(
            fit.after().alpha(), fit.after().beta(), d.factor(), d.typicalSize(), d.power())
        .limit(d.factor() > 1 ? 5 : 2)
        .mapToObj(Words::number)
        .collect(Collectors.joining(" / "));
  }

  /** Null where the text is damaged. */
  static @Nullable ConjugateFit read(String text, Family family) {
    double[] n;
    try {
      n = Arrays.stream(text.split("/", -1)).mapToDouble(Double::parseDouble).toArray();
    } catch (NumberFormatException e) {
      return null;
    }
    if ((n.length != 2 && n.length != 5) || !Arrays.stream(n).allMatch(x -> x >= 0)) {
      return null;
    }
    Parameters parameters = new Parameters(n[0], n[1]);
    Dispersion dispersion = n.length == 5 ? new Dispersion(n[2], n[3], n[4]) : Dispersion.NONE;
    return n[0] > 0 && family.isProper(parameters) && dispersion.factor() >= 1
        ? new ConjugateFit(family, parameters, parameters, dispersion, 0, 0, true)
        : null;
  }
}
