package org.bayesnodes.operation.check;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.bayesnodes.base.run.Words;
import org.bayesnodes.data.group.Groups;
import org.bayesnodes.data.table.Table;
import org.bayesnodes.math.distribution.Normal;
import org.bayesnodes.operation.check.OneSidedRuns.Run;

/**
 * Says in plain words where the predictions are biased, and where rows stay on one side of them.
 */
final class Diagnosis {
  /** How often a right forecast may get each kind of warning, however many groups there are. */
  private static final double FALSE_ALARMS = 0.01;

  /** Fewer rows can be off, but show no tendency. */
  private static final int LEAST_ROWS = 5;

  /** Many rows prove any bias. It matters from this share of the predictions, or of the RMSE. */
  private static final double SHARE_OF_PREDICTION = 0.05;

  private static final double SHARE_OF_RMSE = 0.25;

  private final List<Scorecard> cards;
  private final Errors all;
  private final Groups groups;

  /** {@code cards} has one for each group, and {@code all} is of their rows together. */
  Diagnosis(List<Scorecard> cards, Errors all, Groups groups) {
    this.cards = cards;
    this.all = all;
    this.groups = groups;
  }

  List<String> warnings(Table data) {
    List<String> warnings = new ArrayList<>();
    long checked = cards.stream().filter(card -> card.errors().rows() > 0).count();
    if (checked > 1 && isBiased(all, 2)) {
      warnings.add("Over all groups, the predictions " + bias(all));
    }
    List<Integer> biased =
        indices().filter(g -> isBiased(errors(g), checked > 1 ? 2 * checked : 1)).boxed().toList();
    biased.stream()
        .max(Comparator.comparingDouble(g -> errors(g).score()))
        .ifPresent(
            g -> warnings.add(inGroup(g, "the predictions " + bias(errors(g))) + others(biased)));

    // Of n fair coins, the chance that L in a row agree somewhere is below n / 2^(L − 1).
    double least = 1 + Math.log((double) all.rows() / FALSE_ALARMS) / Math.log(2);
    List<Integer> running =
        indices().filter(g -> (double) run(g).length() >= Math.max(1, least)).boxed().toList();
    running.stream()
        .max(Comparator.comparingLong(g -> run(g).length()))
        .ifPresent(g -> warnings.add(inGroup(g, words(run(g), data)) + others(running)));
    return warnings;
  }

  private IntStream indices() {
    return IntStream.range(0, cards.size());
  }

  private Errors errors(int group) {
    return cards.get(group).errors();
  }

  private Run run(int group) {
    return cards.get(group).longestRun();
  }

  /** The false alarms are shared out among so many tests. */
  private static boolean isBiased(Errors errors, long tests) {
    double gap = Math.abs(errors.mean());
    return errors.rows() >= LEAST_ROWS
        && errors.score() > -Normal.quantile(FALSE_ALARMS / 2 / (double) tests)
        && (gap > SHARE_OF_PREDICTION * Math.abs(errors.predicted()) / (double) errors.rows()
            || gap > SHARE_OF_RMSE * errors.rootMeanSquare());
  }

  /** Continues "the predictions ". */
  private static String bias(Errors errors) {
    double ratio = errors.predicted() / errors.observed();
    String side = errors.mean() < 0 ? "too high" : "too low";
    String size;
    if (!(errors.predicted() > 0 && errors.observed() > 0)) {
      size = side + " by " + Words.rounded(Math.abs(errors.mean())) + " a row";
    } else if (ratio > 2 || ratio < 0.5) {
      size = Words.rounded(Math.max(ratio, 1 / ratio)) + " times " + side;
    } else {
      size = Words.rounded(100 * Math.abs(ratio - 1)) + "% " + side;
    }
    return "are %s: over %s they average %s, against %s observed."
        .formatted(
            size,
            Words.count(errors.rows(), "row"),
            Words.rounded(errors.predicted() / (double) errors.rows()),
            Words.rounded(errors.observed() / (double) errors.rows()));
  }

  private static String words(Run run, Table data) {
    return "the observed values lie %s their predictions %s in a row, from %s on. The model misses a shift or a pattern there."
        .formatted(
            run.above() ? "above" : "below",
            Words.count(run.length(), "time"),
            data.rowName(run.first()));
  }

  private String inGroup(int group, String sentence) {
    return groups.columns().names().isEmpty()
        ? Character.toUpperCase(sentence.charAt(0)) + sentence.substring(1)
        : "In " + groups.name(group) + ", " + sentence;
  }

  private static String others(List<Integer> groups) {
    return groups.size() == 1
        ? ""
        : " The like holds for " + Words.count(groups.size() - 1, "other group") + ".";
  }
}
