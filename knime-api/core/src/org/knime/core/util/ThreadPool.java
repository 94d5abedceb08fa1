package org.knime.core.util;

import java.util.concurrent.Future;

public class ThreadPool {
  private ThreadPool() {}

  public native Future<?> enqueue(Runnable work);
}
