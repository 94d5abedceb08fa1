package org.bayesnodes.engine.additive;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.bayesnodes.base.run.InputException;
import org.bayesnodes.engine.terms.Domain;
import org.bayesnodes.engine.terms.StoredNumbers;
import org.bayesnodes.math.distribution.Distribution;

/**
 * A fitted model, which predicts without the rows. It is immutable, and its stored form gives the
 * same predictions to the last digit.
 *
 * <p>A row x has a value for each of the {@link #domains}. A category's value is {@link
 * Domain#code}.
 */
public final class AdditiveModel<N extends Noise> {
  /** With up to three predictors the stored form stays within this size, given short names. */
  public static final int STORED_BYTES = 23_000;

  private static final int VERSION = 1;

  private final List<Domain> domains;
  private final Sum mean;

  /** The prior variance of each of the mean's terms. */
  private final double[] priorVariances;

  private final VarianceTable variance;
  private final N noise;

  AdditiveModel(
      List<Domain> domains, Sum mean, double[] priorVariances, VarianceTable variance, N noise) {
    this.domains = List.copyOf(domains);
    this.mean = mean;
    this.priorVariances = priorVariances;
    this.variance = variance;
    this.noise = noise;
  }

  /** Each predictor's observed range, typical value and levels. */
  public List<Domain> domains() {
    return domains;
  }

  public N noise() {
    return noise;
  }

  /** The posterior mean of the linear predictor, on the noise's own scale. */
  public double mean(double[] x) {
    return mean.at(x);
  }

  /** The same at many rows, given by columns. */
  public double[] means(double[][] columns) {
    return mean.atEach(columns);
  }

  /** The posterior variance of the linear predictor. */
  public double variance(double[] x) {
    double missed = mean.missed(x, priorVariances);
    return variance.at(x) + (missed > 0 ? missed * noise.volatility(x) : 0);
  }

  /** A new observation with this weight or exposure. */
  public Distribution observation(double[] x, double weight) {
    return noise.observation(mean(x), variance(x), x, weight);
  }

  /** The curve, without the noise. */
  public Distribution curve(double[] x) {
    return noise.curve(mean(x), variance(x), x);
  }

  /** The stored form. It has a version, but no checksum. */
  public byte[] toBytes() {
    var bytes = new ByteArrayOutputStream(4096);
    try (var out = new DataOutputStream(bytes)) {
      out.writeByte(VERSION);
      out.writeByte(domains.size());
      for (Domain domain : domains) {
        domain.write(out);
      }
      mean.write(out);
      StoredNumbers.write(out, priorVariances);
      variance.write(out);
      noise.write(out);
    } catch (IOException e) {
      throw new InputException("The fit cannot be stored: a name or a level is too long.", e);
    }
    return bytes.toByteArray();
  }

  /** Reads what {@link #toBytes} gave, or throws an {@link InputException}. */
  public static <N extends Noise> AdditiveModel<N> fromBytes(byte[] bytes, Noise.Reader<N> noise) {
    try (var in = new DataInputStream(new ByteArrayInputStream(bytes))) {
      if (in.readByte() != VERSION) {
        throw new InputException("The stored fit is from a newer version. Update Bayes Nodes.");
      }
      List<Domain> domains = new ArrayList<>();
      for (int left = in.readUnsignedByte(); left > 0; left--) {
        domains.add(Domain.read(in));
      }
      return new AdditiveModel<>(
          domains, Sum.read(in), StoredNumbers.read(in), VarianceTable.read(in), noise.read(in));
    } catch (IOException e) {
      throw new InputException("The stored fit is damaged. Learn it again.", e);
    }
  }
}
