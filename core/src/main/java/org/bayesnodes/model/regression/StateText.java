package org.bayesnodes.model.regression;

import java.nio.BufferUnderflowException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.bayesnodes.base.run.InputException;
import org.bayesnodes.base.value.Range;
import org.bayesnodes.contract.CellText;
import org.bayesnodes.contract.StoredRow;
import org.bayesnodes.engine.curves.StoredCurve;
import org.bayesnodes.math.algebra.QrFactor;
import org.jspecify.annotations.Nullable;

/**
 * The text in the State column: {@code BN<version>.<base64url>.<CRC-32>}. Numbers are big-endian,
 * and a name is a 4-byte length and that many bytes of UTF-8. The payload holds:
 *
 * <ol>
 *   <li>a byte for the prior: 0 automatic, 1 manual, 2 flat, plus 4 through the origin;
 *   <li>if it is manual, the noise variance and the prior variance as doubles, with 0 for not set;
 *   <li>a byte each for the degree or its maximum, for whether it is fixed, and for the number of
 *       predictors;
 *   <li>the names of the target, the weight (empty for none) and each predictor;
 *   <li>the number of rows as a long. With 0 the payload ends here. Under a half-life it is
 *       negated, and a double follows that says how many rows they count as;
 *   <li>as doubles, Σ log weight, the least and greatest value of the target and then of each
 *       predictor, and the upper triangle of R, row by row.
 * </ol>
 *
 * <p>R is the QR factor of √weight × [terms, (y − centre)/unit]. The terms are 1, then each
 * predictor's Legendre polynomial of degree 1, then of degree 2, and so on. The centre is the
 * middle of the target's range, and the unit the largest power of 2 up to its width, or 1 for a
 * constant.
 */
final class StateText {
  static final int LENGTH_LIMIT = 300_000;

  private static final CellText FORM = new CellText(Polynomial.STATE, "BN", LENGTH_LIMIT);

  /** Added to the prior's number where there is no intercept. */
  private static final int THROUGH_ORIGIN = 4;

  private static final List<CoefficientPrior> PRIORS =
      List.of(
          new CoefficientPrior.Automatic(),
          new CoefficientPrior.Manual(null, null),
          new CoefficientPrior.Flat());

  private StateText() {}

  static String of(PolynomialSettings model, @Nullable Summary summary) {
    List<byte[]> names = new ArrayList<>();
    names.add(model.target().getBytes(StandardCharsets.UTF_8));
    names.add(Objects.requireNonNullElse(model.weight(), "").getBytes(StandardCharsets.UTF_8));
    model.predictors().forEach(name -> names.add(name.getBytes(StandardCharsets.UTF_8)));
    int size = model.terms() + 1;
    int room = 72 + 4 * size * (size + 1);
    for (byte[] name : names) {
      room += 20 + name.length;
    }
    ByteBuffer out = ByteBuffer.allocate(room);
    int prior =
        model.prior() instanceof CoefficientPrior.Manual ? 1 : PRIORS.indexOf(model.prior());
    out.put((byte) (prior + (model.throughOrigin() ? THROUGH_ORIGIN : 0)));
    if (model.prior() instanceof CoefficientPrior.Manual manual) {
      out.putDouble(Objects.requireNonNullElse(manual.noiseVariance(), 0.0));
      out.putDouble(Objects.requireNonNullElse(manual.priorVariance(), 0.0));
    }
    out.put((byte) model.degree().highest()).put((byte) (model.degree().fixed() ? 1 : 0));
    out.put((byte) model.predictors().size());
    names.forEach(name -> out.putInt(name.length).put(name));
    // A negative count says that the faded number of rows follows.
    if (summary != null && summary.rows() != (double) summary.seen()) {
      out.putLong(-summary.seen()).putDouble(summary.rows());
    } else {
      out.putLong(summary == null ? 0 : summary.seen());
    }
    if (summary != null) {
      out.putDouble(summary.logWeights()).putDouble(summary.y().from()).putDouble(summary.y().to());
      summary.basis().ranges().forEach(range -> out.putDouble(range.from()).putDouble(range.to()));
      for (int i = 0; i < size; i++) {
        for (int j = i; j < size; j++) {
          out.putDouble(summary.factor().get(i, j));
        }
      }
    }
    return FORM.write(Arrays.copyOf(out.array(), out.position()));
  }

  /** The State in a posterior's row. */
  static State read(StoredRow row) {
    if (StoredCurve.isIn(row)) {
      throw row.refusal(
          Polynomial.STATE,
          "holds an automatic curve, which cannot be continued as a polynomial or mixed with one. Use the same shape for all the data.");
    }
    ByteBuffer in = ByteBuffer.wrap(FORM.read(row));
    try {
      PolynomialSettings model = readModel(in);
      State state = new State(model, readSummary(in, model));
      check(!in.hasRemaining());
      return state;
    } catch (IllegalArgumentException | BufferUnderflowException | InputException e) {
      throw FORM.invalid(row);
    }
  }

  private static void check(boolean holds) {
    if (!holds) {
      throw new IllegalArgumentException();
    }
  }

  private static PolynomialSettings readModel(ByteBuffer in) {
    int first = in.get();
    int kind = first & ~THROUGH_ORIGIN;
    check(kind >= 0 && kind < PRIORS.size());
    CoefficientPrior prior =
        kind == 1
            ? new CoefficientPrior.Manual(readVariance(in), readVariance(in))
            : PRIORS.get(kind);
    Degree degree = new Degree(in.get(), in.get() != 0);
    int count = Byte.toUnsignedInt(in.get());
    String target = readName(in);
    String weight = readName(in);
    List<String> predictors = new ArrayList<>();
    for (int j = 0; j < count; j++) {
      predictors.add(readName(in));
    }
    return new PolynomialSettings(
        predictors, target, weight.isEmpty() ? null : weight, degree, prior, kind != first);
  }

  private static @Nullable Double readVariance(ByteBuffer in) {
    double variance = in.getDouble();
    return variance == 0 ? null : variance;
  }

  private static String readName(ByteBuffer in) {
    int length = in.getInt();
    check(length >= 0 && length <= in.remaining());
    byte[] name = new byte[length];
    in.get(name);
    return new String(name, StandardCharsets.UTF_8);
  }

  private static @Nullable Summary readSummary(ByteBuffer in, PolynomialSettings model) {
    long count = in.getLong();
    if (count == 0) {
      return null;
    }
    long seen = Math.abs(count);
    double rows = count < 0 ? in.getDouble() : (double) seen;
    double logWeights = in.getDouble();
    Range y = readRange(in);
    List<Range> ranges =
        Stream.generate(() -> readRange(in)).limit(model.predictors().size()).toList();
    QrFactor factor = new QrFactor(model.terms() + 1);
    for (int i = 0; i < factor.size(); i++) {
      for (int j = i; j < factor.size(); j++) {
        factor.set(i, j, in.getDouble());
        check(Math.abs(factor.get(i, j)) <= 100 * Math.abs(factor.get(0, 0)));
      }
    }
    Summary summary =
        new Summary(new Basis(ranges, model.degree().highest()), y, seen, rows, logWeights, factor);
    check(rows > 0 && rows <= (double) seen && seen < (1L << 53) && Double.isFinite(logWeights));
    check(summary.totalWeight() > 1e-200 && summary.totalWeight() < 1e200);
    return summary;
  }

  private static Range readRange(ByteBuffer in) {
    Range range = new Range(in.getDouble(), in.getDouble());
    check(range.from() >= -1e150 && range.to() <= 1e150);
    return range;
  }
}
