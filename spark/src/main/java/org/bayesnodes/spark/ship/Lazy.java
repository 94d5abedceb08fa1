package org.bayesnodes.spark.ship;

import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.NoSuchElementException;
import java.util.Objects;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Streams as Spark's iterators, which hold one element at a time. */
public final class Lazy {
  private Lazy() {}

  /** The elements of each batch in turn, until the supplier gives null. */
  public static <T> Iterator<T> batches(Supplier<@Nullable List<T>> supplier) {
    return new Iterator<>() {
      private @Nullable Iterator<T> batch = Collections.emptyIterator();

      @Override
      public boolean hasNext() {
        while (batch != null && !batch.hasNext()) {
          List<T> next = supplier.get();
          batch = next == null ? null : next.iterator();
        }
        return batch != null;
      }

      @Override
      public T next() {
        if (!hasNext()) {
          throw new NoSuchElementException();
        }
        return Objects.requireNonNull(batch).next();
      }
    };
  }

  /** Each message's value, which is read only when it is reached. */
  public static <T> Iterator<T> read(Iterator<byte[]> messages) {
    return batches(() -> messages.hasNext() ? List.of(Wire.<T>read(messages.next())) : null);
  }
}
