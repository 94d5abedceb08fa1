package org.bayesnodes.engine.fit;

import java.util.ArrayList;
import java.util.List;
import org.bayesnodes.base.value.Hashes;
import org.bayesnodes.engine.likelihood.Expectation;
import org.bayesnodes.engine.likelihood.Likelihood;
import org.bayesnodes.engine.sample.Observations;
import org.bayesnodes.engine.term.Basis;
import org.bayesnodes.engine.term.Row;
import org.bayesnodes.engine.term.Variable;
import org.bayesnodes.math.distribution.StudentT;
import org.jspecify.annotations.Nullable;

/**
 * One pass over rows that a fit has not held: it adds up their normal equations about the fit so
 * far. It is immutable and small, so it can be sent to where the rows are.
 */
public final class RowPass {
  /** Before the {@link Sums} come the rows, the gap in the total, and that total's gradient. */
  static final int LEADING = 2;

  private final List<Variable> variables;
  private final Design design;
  private final double[] coefficients;
  private final Spread spread;
  private final Likelihood likelihood;
  private final double dispersion;
  private final double historyEffect;

  /** Null where the sample, which holds the largest and the smallest y, has no gross errors. */
  private final @Nullable GrossErrors errors;

  /** It takes one row in so many. */
  private final int stride;

  RowPass(Fitting fitting, int stride) {
    this.stride = stride;
    variables = new ArrayList<>(fitting.frame.variables);
    design = fitting.fit.design();
    coefficients = fitting.fit.mean();
    spread = fitting.noise.spreadModel();
    likelihood = fitting.likelihood();
    dispersion = fitting.fit.dispersion();
    historyEffect = fitting.historyEffect;
    errors = fitting.noise.anyAside() ? fitting.noise.errors : null;
  }

  /** The sums of different rows add up. */
  public double[] sums(Observations rows) {
    Sums sums = new Sums(design, coefficients);
    double[] leading = new double[LEADING + design.size()];
    double[] gradient = new double[design.size()];
    Row row = new Row(variables);
    Block block = new Block(16 * Block.ROWS);
    Basis scratch = new Basis(64);
    double[] responses = new double[Block.ROWS];
    double[] weights = new double[Block.ROWS];
    for (int i = 0; i < rows.length(); ) {
      block.restart(0);
      for (; block.rows < Block.ROWS && i < rows.length(); i++) {
        if (stride > 1 && !isTaken(rows, i)) {
          continue;
        }
        int k = block.rows;
        block.add(design, row.set(rows.x(), i));
        double eta = block.dot(k, coefficients);
        double y = rows.y()[i];
        double size = rows.size()[i];
        Expectation expected =
            new Expectation(
                eta, 0, 0, spread.at(row, eta, scratch), size, dispersion, StudentT.NORMAL);
        double count = isGross(y, expected) ? 0 : rows.count()[i];
        double effective = rows.history()[i] > 0 ? count / historyEffect : count;
        Likelihood.Working working = likelihood.working(y, expected);
        responses[k] = eta + working.residual();
        weights[k] = effective * working.information();
        double slope = count * Totals.weight(likelihood, size) * likelihood.slope(eta, size);
        leading[0] += effective;
        leading[1] += count > 0 ? slope * working.residual() : 0;
        block.basis.addTo(gradient, slope, block.starts[k], block.starts[k + 1]);
      }
      sums.add(block, responses, weights, 0);
    }
    System.arraycopy(gradient, 0, leading, LEADING, gradient.length);
    return sums.packed(leading);
  }

  /** By a hash, so that the order of the rows and their parts decide nothing. */
  private boolean isTaken(Observations rows, int i) {
    long hash = Hashes.next(0, Double.doubleToLongBits(rows.y()[i] + 0.0));
    for (double[] column : rows.x()) {
      hash = Hashes.next(hash, Double.doubleToLongBits(column[i] + 0.0));
    }
    hash = Hashes.next(hash, Double.doubleToLongBits(rows.size()[i]));
    return (hash >>> 32) * stride < 1L << 32;
  }

  private boolean isGross(double y, Expectation row) {
    return errors != null
        && errors.isSuspect(likelihood.deviate(y, row), y, likelihood, row)
        && errors.isBeyondTail(y, likelihood, row);
  }
}
