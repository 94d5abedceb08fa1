package org.bayesnodes.engine.term;

import java.io.DataOutput;
import java.io.IOException;
import java.util.Arrays;
import java.util.Comparator;
import java.util.stream.IntStream;
import org.bayesnodes.base.value.RowOrder;

/** For each of a category's commonest levels, whether the row has it, less the share that do. */
@SuppressWarnings("ArrayRecordComponent") // Only read.
public record CommonLevels(int variable, double[] codes, double[] shares) implements Margin {
  static final char LETTER = 'K';

  public static CommonLevels of(int variable, Marginal spread, int most) {
    int[] ranks =
        IntStream.range(0, spread.distinct())
            .boxed()
            .sorted(Comparator.comparingDouble(rank -> -spread.share(rank)))
            .limit(most)
            .mapToInt(rank -> rank)
            .toArray();
    return new CommonLevels(
        variable,
        RowOrder.pick(spread.values(), ranks),
        Arrays.stream(ranks).mapToDouble(spread::share).toArray());
  }

  @Override
  public Part part() {
    return Part.of(variable);
  }

  @Override
  public int size() {
    return codes.length;
  }

  @Override
  public void values(Row row, double[] into, int at) {
    double code = row.value[variable];
    for (int k = 0; k < codes.length; k++) {
      into[at + k] = code < 0 ? 0 : (code == codes[k] ? 1 : 0) - shares[k];
    }
  }

  /** A level matters however many come before it, so twice as many are kept as waves would be. */
  @Override
  public CommonLevels leading(int count) {
    int kept = Math.min(2 * count, size());
    return new CommonLevels(variable, Arrays.copyOf(codes, kept), Arrays.copyOf(shares, kept));
  }

  @Override
  public Prior prior() {
    return Prior.PAIR;
  }

  @Override
  public void write(DataOutput out) throws IOException {
    StoredTerms.start(out, LETTER, variable);
    Numbers.write(out, codes);
    Numbers.write(out, shares);
  }
}
