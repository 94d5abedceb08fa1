package org.bayesnodes.regression;

import java.nio.BufferUnderflowException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Base64;
import java.util.HexFormat;
import java.util.List;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import java.util.zip.CRC32;
import org.bayesnodes.algebra.QrFactor;
import org.bayesnodes.run.InputException;
import org.bayesnodes.run.Words;
import org.bayesnodes.value.Range;
import org.jspecify.annotations.Nullable;

/**
 * The text in the State column: {@code BN<version>.<base64url>.<CRC-32>}. docs/regression-model.md
 * gives the format.
 */
final class StateText {
  static final int LENGTH_LIMIT = 300_000;

  private static final int VERSION = 1;
  private static final Pattern HEAD = Pattern.compile("BN(\\d{1,6})\\.");
  private static final List<CoefficientPrior> PRIORS =
      List.of(
          new CoefficientPrior.Automatic(),
          new CoefficientPrior.Manual(null, null),
          new CoefficientPrior.Flat());

  /** Text that is no State. Its message continues "'State' in line 2 of the posterior". */
  static final class Unreadable extends Exception {
    private static final long serialVersionUID = 1L;

    Unreadable(String message) {
      super(message);
    }
  }

  private StateText() {}

  static String of(PolynomialSettings model, @Nullable Summary summary) {
    List<byte[]> names = new ArrayList<>();
    names.add(model.target().getBytes(StandardCharsets.UTF_8));
    names.add(Objects.requireNonNullElse(model.weight(), "").getBytes(StandardCharsets.UTF_8));
    model.predictors().forEach(name -> names.add(name.getBytes(StandardCharsets.UTF_8)));
    int size = model.terms() + 1;
    int room = 64 + 4 * size * (size + 1);
    for (byte[] name : names) {
      room += 20 + name.length;
    }
    ByteBuffer out = ByteBuffer.allocate(room);
    out.put(
        (byte)
            (model.prior() instanceof CoefficientPrior.Manual ? 1 : PRIORS.indexOf(model.prior())));
    if (model.prior() instanceof CoefficientPrior.Manual manual) {
      out.putDouble(Objects.requireNonNullElse(manual.noiseVariance(), 0.0));
      out.putDouble(Objects.requireNonNullElse(manual.priorVariance(), 0.0));
    }
    out.put((byte) model.degree().highest()).put((byte) (model.degree().fixed() ? 1 : 0));
    out.put((byte) model.predictors().size());
    names.forEach(name -> out.putInt(name.length).put(name));
    out.putLong(summary == null ? 0 : summary.rows());
    if (summary != null) {
      out.putDouble(summary.logWeights()).putDouble(summary.y().from()).putDouble(summary.y().to());
      summary.basis().ranges().forEach(range -> out.putDouble(range.from()).putDouble(range.to()));
      for (int i = 0; i < size; i++) {
        for (int j = i; j < size; j++) {
          out.putDouble(summary.factor().get(i, j));
        }
      }
    }
    byte[] bytes = Arrays.copyOf(out.array(), out.position());
    String text =
        "BN"
            + VERSION
            + "."
            + Base64.getUrlEncoder().withoutPadding().encodeToString(bytes)
            + "."
            + checksum(bytes);
    if (text.length() > LENGTH_LIMIT) {
      throw new InputException(
          "The column names are so long that the State would pass its limit of "
              + Words.count(LENGTH_LIMIT, "character")
              + ". Shorten them.");
    }
    return text;
  }

  private static String checksum(byte[] bytes) {
    CRC32 crc = new CRC32();
    crc.update(bytes);
    return HexFormat.of().toHexDigits((int) crc.getValue());
  }

  static State parse(String cell) throws Unreadable {
    if (cell.length() > LENGTH_LIMIT) {
      throw new Unreadable(
          "is longer than the limit of " + Words.count(LENGTH_LIMIT, "character") + ".");
    }
    String text = cell.strip();
    Matcher head = HEAD.matcher(text);
    if (!head.lookingAt()) {
      throw damaged("it does not start with BN and a version");
    }
    if (Integer.parseInt(head.group(1)) > VERSION) {
      throw new Unreadable(
          "has format version %s, from a newer Bayes Nodes; this one reads version %s. Update the extension."
              .formatted(head.group(1), VERSION));
    }
    int end = text.length() - 9;
    if (end < head.end() || text.charAt(end) != '.') {
      throw new Unreadable(
          "is truncated: it ends after %s, without its checksum. Store it in a longer text column, and use a copy that is whole."
              .formatted(Words.count(text.length(), "character")));
    }
    try {
      byte[] bytes = Base64.getUrlDecoder().decode(text.substring(head.end(), end));
      if (!text.endsWith(checksum(bytes)) || !head.group(1).equals("1")) {
        throw damaged("its checksum does not match");
      }
      ByteBuffer in = ByteBuffer.wrap(bytes);
      PolynomialSettings model = readModel(in);
      State state = new State(model, readSummary(in, model));
      check(!in.hasRemaining());
      return state;
    } catch (IllegalArgumentException | BufferUnderflowException | InputException e) {
      throw damaged("its content is not valid");
    }
  }

  private static Unreadable damaged(String sign) {
    return new Unreadable("is damaged: " + sign + ". Use an unedited copy, or fit the data again.");
  }

  private static void check(boolean holds) {
    if (!holds) {
      throw new IllegalArgumentException();
    }
  }

  private static PolynomialSettings readModel(ByteBuffer in) {
    int kind = in.get();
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
        predictors, target, weight.isEmpty() ? null : weight, degree, prior);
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
    long rows = in.getLong();
    if (rows == 0) {
      return null;
    }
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
        new Summary(new Basis(ranges, model.degree().highest()), y, rows, logWeights, factor);
    check(rows > 0 && rows < (1L << 53) && Double.isFinite(logWeights));
    check(summary.totalWeight() > 1e-200 && summary.totalWeight() < 1e200);
    return summary;
  }

  private static Range readRange(ByteBuffer in) {
    Range range = new Range(in.getDouble(), in.getDouble());
    check(range.from() >= -1e150 && range.to() <= 1e150);
    return range;
  }
}
