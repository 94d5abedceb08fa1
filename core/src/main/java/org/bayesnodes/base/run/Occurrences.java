package org.bayesnodes.base.run;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/**
 * A warning that says how often something occurred, if it did.
 *
 * @param form the sentence, with a {@code %s} for the count and perhaps one for the columns
 * @param noun what is counted, such as "row"
 * @param columns the names of those in which it occurred, by their order
 */
public record Occurrences(String form, long count, String noun, Map<Integer, String> columns)
    implements Finding<Occurrences> {
  public Occurrences(String form, long count, String noun) {
    this(form, count, noun, Map.of());
  }

  /** The first sentence. Those after it may give an example, which differs from part to part. */
  @Override
  public String topic() {
    return form.split("\\. ", 2)[0];
  }

  @Override
  public Occurrences plus(Occurrences other) {
    Map<Integer, String> all = new HashMap<>(columns);
    all.putAll(other.columns);
    return new Occurrences(form, count + other.count, noun, all);
  }

  @Override
  public void conclude(Monitor monitor) {
    if (count > 0) {
      List<String> names = new TreeMap<>(columns).values().stream().distinct().toList();
      monitor.warn(form.formatted(Words.count(count, noun), Words.names(names)));
    }
  }
}
