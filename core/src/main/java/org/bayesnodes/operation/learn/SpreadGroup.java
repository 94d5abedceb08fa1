package org.bayesnodes.operation.learn;

import org.bayesnodes.contract.Pass;
import org.jspecify.annotations.Nullable;

/** A group whose rows have stayed in their parts, with its whole summary. */
public final class SpreadGroup<S> {
  final @Nullable Object[] key;
  final GroupTimes times;
  final S summary;

  SpreadGroup(@Nullable Object[] key, GroupTimes times, S summary) {
    this.times = times;
    this.key = key;
    this.summary = summary;
  }

  /** What is to be summed over the rows of the group with this key. A host only carries it. */
  public static final class Request {
    final @Nullable Object[] key;
    final Pass pass;

    private Request(@Nullable Object[] key, Pass pass) {
      this.key = key;
      this.pass = pass;
    }
  }

  public Request request(Pass pass) {
    return new Request(key, pass);
  }
}
