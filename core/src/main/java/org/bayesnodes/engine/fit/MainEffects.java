package org.bayesnodes.engine.fit;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.bayesnodes.engine.term.Gap;
import org.bayesnodes.engine.term.Intercept;
import org.bayesnodes.engine.term.Levels;
import org.bayesnodes.engine.term.Line;
import org.bayesnodes.engine.term.Marginal;
import org.bayesnodes.engine.term.Power;
import org.bayesnodes.engine.term.Prior;
import org.bayesnodes.engine.term.Rough;
import org.bayesnodes.engine.term.Smooth;
import org.bayesnodes.engine.term.Term;
import org.bayesnodes.engine.term.Variable;
import org.bayesnodes.engine.term.Warp;
import org.bayesnodes.math.distribution.Link;

/** The terms that a fit starts with: each predictor's own. Their sizes follow the rows. */
final class MainEffects {
  /** Steps are tried from the start among so many numbers, and searched for among more. */
  private static final int NUMBERS_FOR_STEPS = 2;

  /** A smooth curve's cells for each cube root of the rows. */
  private static final double SMOOTH_CELLS = 2.4;

  /** Jumps need to be placed more exactly than bends. */
  private static final double ROUGH_CELLS = 4.5;

  /** More numbers than this share the cells. */
  private static final double SHARING = 3;

  /** With more numbers than this, a curve must first show in the residuals of its line. */
  private static final int MOST_CURVES = 25;

  /** With more numbers than this, none is tried as a polynomial, or given steps unasked. */
  private static final int FEW_NUMBERS = 4;

  private static final int MOST_CELLS = 40;
  private static final int FEW_CELLS = 24;

  /** Fewer rows cannot tell a step from a bend. */
  private static final int ROWS_FOR_STEPS = 50;

  private final Frame frame;
  private final long numbers;

  MainEffects(Frame frame) {
    this.frame = frame;
    numbers = Arrays.stream(frame.varying).filter(this::bends).count();
  }

  boolean bends(int j) {
    return !frame.variables.get(j).isCategory() && frame.spreads.get(j).distinct() > 2;
  }

  /** {@code wanders} says that a series' memory takes the place of its time's curve. */
  List<Term> terms(Link link, boolean wanders) {
    List<Term> terms = new ArrayList<>(List.of(new Intercept()));
    for (int j : frame.varying) {
      Variable variable = frame.variables.get(j);
      Marginal spread = frame.spreads.get(j);
      if (variable.levels().size() > 2) {
        terms.add(Levels.ofCategory(j, variable.levels().size()));
      } else if (j != frame.axis || frame.request.trend()) {
        terms.add(
            Line.warped(j, spread, variable.warp(), j == frame.axis ? Prior.DRIFT : Prior.LINE));
        // The exponential of a line would explode in a long tail.
        if (variable.warp().bent() && link != Link.LOG) {
          terms.add(Line.raw(j, spread));
        }
        if (bends(j) && !(j == frame.axis && wanders)) {
          terms.addAll(curves(j, link));
        }
      }
    }
    for (int j = 0; j < frame.request.predictors(); j++) {
      if (frame.variables.get(j).hasGaps() && frame.spreads.get(j).rows() > 0) {
        terms.add(new Gap(j));
      }
    }
    return terms;
  }

  private List<Term> curves(int j, Link link) {
    List<Term> terms = new ArrayList<>();
    Warp warp = frame.variables.get(j).warp();
    if (numbers <= MOST_CURVES) {
      terms.add(smooth(j));
    }
    if (numbers <= FEW_NUMBERS && link == Link.IDENTITY && !warp.bent() && j != frame.axis) {
      terms.addAll(Power.of(j, frame.spreads.get(j), warp));
    }
    if (numbers <= NUMBERS_FOR_STEPS && frame.total >= ROWS_FOR_STEPS) {
      terms.add(rough(j));
    }
    return terms;
  }

  /**
   * A spline's error falls as the cube of its cells' width, and so their number as n^⅓ suffices.
   */
  private int cells(int j, double factor) {
    double wanted = factor * Math.cbrt(frame.total) * Math.min(1, Math.sqrt(SHARING / numbers));
    // Between a few doses the curve needs cells that no row pins down, to show what is not known.
    int twice = 2 * frame.spreads.get(j).distinct();
    return (int)
        Math.max(
            3,
            numbers == 1 && twice <= FEW_CELLS
                ? twice
                : Math.min(Math.min(MOST_CELLS, wanted), twice));
  }

  Smooth smooth(int j) {
    return new Smooth(j, cells(j, SMOOTH_CELLS));
  }

  Rough rough(int j) {
    return new Rough(j, cells(j, ROUGH_CELLS));
  }
}
