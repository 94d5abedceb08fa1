package org.bayesnodes.base.value;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Something for each group, by the group's number. It is null until set. */
public final class PerGroup<T> {
  private final List<@Nullable T> items = new ArrayList<>();

  public @Nullable T get(int group) {
    return group < items.size() ? items.get(group) : null;
  }

  public void set(int group, @Nullable T item) {
    while (items.size() <= group) {
      items.add(null);
    }
    items.set(group, item);
  }

  public T getOrCreate(int group, Supplier<T> creator) {
    T item = get(group);
    if (item == null) {
      item = creator.get();
      set(group, item);
    }
    return item;
  }
}
