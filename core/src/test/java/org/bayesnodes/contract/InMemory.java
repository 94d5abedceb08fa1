package org.bayesnodes.contract;

import java.util.List;
import java.util.stream.IntStream;
import org.bayesnodes.base.value.Cells;

/** Groups in a list, for tests that run a model many times and need no tables. */
public record InMemory<S>(List<S> groups) implements Population<S> {
  private static final Cells UNREAD =
      new Cells() {
        @Override
        public Cells number(double number) {
          return this;
        }

        @Override
        public Cells value(Object value) {
          return this;
        }
      };

  /** Each group's fit, from its responses and their sizes. The model must keep running sums. */
  public static <S> List<ParameterFit> fits(
      Learner<S> learner, double[][] responses, double[][] sizes) {
    var tally = (Summariser.Tally<S>) learner.summariser(false, false);
    for (int group = 0; group < responses.length; group++) {
      for (int row = 0; row < responses[group].length; row++) {
        tally.add(group, responses[group][row], sizes[group][row], 1);
      }
    }
    List<S> groups = IntStream.range(0, responses.length).mapToObj(tally::summary).toList();
    Learner.Fitter<S> fitter = learner.fitter(new InMemory<>(groups), 0.95);
    return groups.stream()
        .map(group -> (ParameterFit) fitter.fit(group, UNREAD, () -> UNREAD).fit())
        .toList();
  }

  @Override
  public long size() {
    return groups.size();
  }

  @Override
  public double[] sum(int length, Term<S> term) {
    double[] sums = new double[length];
    groups.forEach(group -> term.add(group, sums));
    return sums;
  }

  @Override
  public void warn(String message) {}
}
