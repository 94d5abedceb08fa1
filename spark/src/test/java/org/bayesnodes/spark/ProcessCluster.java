package org.bayesnodes.spark;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.apache.spark.SparkContext;
import org.apache.spark.launcher.JavaModuleOptions;
import org.apache.spark.scheduler.ExternalClusterManager;
import org.apache.spark.scheduler.SchedulerBackend;
import org.apache.spark.scheduler.TaskScheduler;
import org.apache.spark.scheduler.TaskSchedulerImpl;
import org.apache.spark.scheduler.cluster.CoarseGrainedSchedulerBackend;
import org.apache.spark.sql.SparkSession;

/**
 * A driver with real executors, each a process of its own with one core. It starts them itself,
 * since Spark's standalone master and workers cannot run without their web pages.
 */
final class ProcessCluster implements AutoCloseable {
  private static final String LOOPBACK = "127.0.0.1";

  /** Answers to the master URL "local-processes" with a scheduler that waits for executors. */
  public static final class Manager implements ExternalClusterManager {
    @Override
    public boolean canCreate(String master) {
      return master.equals("local-processes");
    }

    @Override
    public TaskScheduler createTaskScheduler(SparkContext context, String master) {
      return new TaskSchedulerImpl(context);
    }

    @Override
    public SchedulerBackend createSchedulerBackend(
        SparkContext context, String master, TaskScheduler scheduler) {
      return new CoarseGrainedSchedulerBackend(
          (TaskSchedulerImpl) scheduler, context.env().rpcEnv());
    }

    @Override
    public void initialize(TaskScheduler scheduler, SchedulerBackend backend) {
      ((TaskSchedulerImpl) scheduler).initialize(backend);
    }
  }

  private final SparkSession spark = SparkSession.builder().getOrCreate();
  private final List<String> options;
  private final List<Process> executors = new ArrayList<>();

  /** The executors' JVMs get these options. */
  ProcessCluster(String... options) {
    this.options = List.of(options);
  }

  SparkSession spark() {
    return spark;
  }

  /** The process ids of the executors that are running. */
  List<Long> running() {
    return executors.stream().filter(Process::isAlive).map(Process::pid).toList();
  }

  /** Starts executors until this many are running, and waits for them. */
  void grow(int count) throws IOException, InterruptedException {
    while (running().size() < count) {
      executors.add(start(executors.size()));
    }

    long deadline = System.nanoTime() + TimeUnit.MINUTES.toNanos(3);
    for (int id = 0; id < executors.size(); id++) {
      while (executors.get(id).isAlive() && !isActive(id)) {
        if (System.nanoTime() - deadline > 0) {
          throw new IOException("An executor has not registered. SPARK_LOG=info shows why.");
        }
        Thread.sleep(100);
      }
    }
    if (running().size() < count) {
      throw new IOException("An executor has ended at its start. SPARK_LOG=info shows why.");
    }
  }

  /** Ends the newest executor, and waits until the driver knows. */
  void stopLast() throws InterruptedException {
    int id = executors.size() - 1;
    executors.get(id).destroyForcibly().waitFor();
    while (isActive(id)) {
      Thread.sleep(100);
    }
  }

  private boolean isActive(int id) {
    return ((CoarseGrainedSchedulerBackend) spark.sparkContext().schedulerBackend())
        .isExecutorActive(Integer.toString(id));
  }

  private Process start(int id) throws IOException {
    List<String> command = new ArrayList<>();
    command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
    command.addAll(List.of(JavaModuleOptions.defaultModuleOptions().split(" ", -1)));
    command.addAll(options);
    String port = spark.conf().get("spark.driver.port");
    Collections.addAll(
        command,
        "-cp",
        System.getenv("SPARK_CONF_DIR")
            + File.pathSeparator
            + System.getenv("SPARK_HOME")
            + "/jars/*",
        "org.apache.spark.executor.CoarseGrainedExecutorBackend",
        "--driver-url=spark://CoarseGrainedScheduler@" + LOOPBACK + ":" + port,
        "--bind-address=" + LOOPBACK,
        "--hostname=" + LOOPBACK,
        "--executor-id=" + id,
        "--app-id=" + spark.sparkContext().applicationId(),
        "--cores=1");
    List<String> words =
        command.stream()
            .flatMap(
                word -> word.startsWith("--") ? Stream.of(word.split("=", 2)) : Stream.of(word))
            .toList();
    Path folder = Files.createDirectory(Path.of("executor-" + id));
    return new ProcessBuilder(words).directory(folder.toFile()).inheritIO().start();
  }

  @Override
  public void close() {
    try {
      spark.stop();
    } finally {
      executors.forEach(executor -> executor.destroyForcibly().onExit().join());
    }
  }
}
