package org.bayesnodes.cli;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFileAttributeView;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.ToIntFunction;
import org.bayesnodes.base.run.InputException;
import org.bayesnodes.base.run.Monitor;
import org.jspecify.annotations.Nullable;

/**
 * The folder of results. Files are written into a hidden folder on the same file system, and
 * renamed into place once all are complete, so each is always either the old one or the new one.
 * Where an output's name is a symbolic link, the link stays and the file behind it is replaced.
 */
final class OutputFolder implements AutoCloseable {
  static final String POSTERIOR = "posterior.csv";
  static final String POSTERIOR_BEFORE = "posterior-before.csv";

  /** As many links in a row as Linux follows. */
  private static final int LINK_LIMIT = 40;

  private final Path folder;
  private final Map<String, Output> files = new LinkedHashMap<>();
  private final List<Path> removals = new ArrayList<>();
  private final List<Input> inputs = new ArrayList<>();
  private final PosteriorGuard guard;
  private final StagingFolders staging;

  /** Counts the runs in a posterior; null where any may be replaced. */
  private @Nullable ToIntFunction<Path> runs;

  /** A file that the run reads. Only a posterior that is continued may be replaced. */
  private record Input(Path path, boolean continued) {}

  private record Output(Path realTarget, Path staged, FileChannel channel) {}

  OutputFolder(Path folder, Monitor monitor) throws IOException {
    if (folder.toString().isEmpty()) {
      throw new InputException("The name of the output folder is empty. For this folder, say '.'.");
    }
    this.folder = folder;
    guard = new PosteriorGuard(target(POSTERIOR), monitor, PosteriorGuard.PATIENCE);
    staging = new StagingFolders();
  }

  Path target(String name) {
    return folder.resolve(name);
  }

  boolean holds(String name) {
    return files.containsKey(name);
  }

  /** Keeps every output from replacing this input. */
  void protect(Path input) {
    inputs.add(new Input(input, false));
  }

  /** Lets the new posterior replace this one. Other runs wait from now until this one has ended. */
  void continueFrom(Path previous) {
    inputs.add(new Input(previous, true));
    try {
      guard.beforeReading(previous);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Has the history in the previous posterior, and that in this folder, kept from being lost. */
  void guardHistory(@Nullable Path previous, ToIntFunction<Path> runsIn) {
    runs = file -> Files.isRegularFile(file) ? runsIn.applyAsInt(file) : 0;
    if (previous == null || !Files.isRegularFile(previous) || runs.applyAsInt(previous) > 0) {
      return;
    }
    try {
      Path named = isSameFile(previous, target(POSTERIOR)) ? target(POSTERIOR) : previous;
      Path copy = named.resolveSibling(POSTERIOR_BEFORE);
      if (named.endsWith(POSTERIOR)) {
        HistoryGuard.refuseEmptied(previous.toString(), copy.toString(), runs.applyAsInt(copy));
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Opens an output. Outputs are published in reverse, so the first is new only if all are. */
  FileChannel create(String name) {
    try {
      Path target = replaceable(name);
      if (files.values().stream().anyMatch(other -> other.realTarget().equals(target))) {
        throw new InputException(
            "Cannot write " + target(name) + ": it is linked to another output.");
      }
      Path staged = staging.fileFor(target);
      FileChannel file =
          FileChannel.open(staged, StandardOpenOption.CREATE_NEW, StandardOpenOption.WRITE);
      files.put(name, new Output(target, staged, file));
      return file;
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  void write(String name, byte[] content) {
    try {
      Channels.newOutputStream(create(name)).write(content);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Has an output of an earlier run removed, before any new one appears. */
  void remove(String name) {
    try {
      removals.add(replaceable(name));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** A free name for a file that lasts as long as the run. */
  Path scratchFile() {
    try {
      return staging.fileFor(target("scratch").toAbsolutePath());
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  void publish() throws IOException {
    for (Output file : files.values()) {
      file.channel().force(true);
    }
    if (!Files.isDirectory(folder)) {
      Files.createDirectories(folder);
    }
    if (holds(POSTERIOR)) {
      guard.beforeReplacing();
      refuseLoss(Objects.requireNonNull(files.get(POSTERIOR)).staged());
      keepReplacedPosterior();
    }
    List<Map.Entry<Path, Path>> moves = new ArrayList<>();
    for (Map.Entry<String, Output> entry : files.entrySet()) {
      String name = entry.getKey();
      Output file = entry.getValue();
      file.channel().close();
      if (!replaceable(name).equals(file.realTarget())) {
        throw new InputException(
            "The link " + target(name) + " changed during this run. Run again.");
      }
      copyPermissions(target(name.equals(POSTERIOR_BEFORE) ? POSTERIOR : name), file.staged());
      moves.add(0, Map.entry(file.staged(), file.realTarget()));
    }
    staging.moveIntoPlace(removals, moves);
  }

  /**
   * The history of a posterior that was emptied is in its copy, which the next run would displace.
   */
  private void refuseLoss(Path successor) {
    if (runs != null && Files.exists(target(POSTERIOR))) {
      Path old = target(runs.applyAsInt(target(POSTERIOR)) > 0 ? POSTERIOR : POSTERIOR_BEFORE);
      HistoryGuard.refuseLoss(old.toString(), runs.applyAsInt(old), runs.applyAsInt(successor));
    }
  }

  /** An empty file is no posterior, and must not displace the copy of one. */
  private void keepReplacedPosterior() throws IOException {
    Path old = target(POSTERIOR);
    if (Files.exists(old) && Files.size(old) > 0) {
      FileChannel copy = create(POSTERIOR_BEFORE);
      Files.copy(old, Channels.newOutputStream(copy));
      copy.force(true);
    }
  }

  @Override
  public void close() throws IOException {
    try (guard;
        staging) {
      for (Output file : files.values()) {
        file.channel().close();
      }
    }
  }

  /** The real path of an output, unless something stands there that must not be replaced. */
  private Path replaceable(String name) throws IOException {
    Path target = target(name);
    if (Files.exists(target) && !Files.isRegularFile(target)) {
      throw new InputException(
          "Cannot write %s: it is %s."
              .formatted(target, Files.isDirectory(target) ? "a folder" : "not a regular file"));
    }
    for (Input input : inputs) {
      if (isSameFile(input.path(), target) && !(input.continued() && name.equals(POSTERIOR))) {
        throw new InputException(
            "The output %s would replace the input %s. Choose another folder for --out."
                .formatted(target, input.path()));
      }
    }
    Path real = realPath(target);
    if (Files.isSymbolicLink(target)
        && !Files.isDirectory(Objects.requireNonNull(real.getParent()))) {
      throw new InputException(
          "Cannot write %s: it links to %s, whose folder is missing.".formatted(target, real));
    }
    return real;
  }

  /** The path without symbolic links, also where it or the file behind a link is yet to be made. */
  static Path realPath(Path path) throws IOException {
    Path file = path.toAbsolutePath();
    for (int links = 0; Files.isSymbolicLink(file); links++) {
      if (links == LINK_LIMIT) {
        throw new FileSystemException(path.toString(), null, "symbolic links form a loop");
      }
      file = file.resolveSibling(Files.readSymbolicLink(file));
    }
    Path existing = file;
    while (!Files.exists(existing)) {
      existing = Objects.requireNonNull(existing.getParent());
    }
    Path real = existing.toRealPath();
    return existing.equals(file)
        ? real
        : real.resolve(file.subpath(existing.getNameCount(), file.getNameCount())).normalize();
  }

  static boolean isSameFile(Path one, Path other) throws IOException {
    return Files.exists(one) && Files.exists(other) && Files.isSameFile(one, other);
  }

  private static void copyPermissions(Path old, Path successor) throws IOException {
    PosixFileAttributeView view = Files.getFileAttributeView(old, PosixFileAttributeView.class);
    if (view != null && Files.exists(old)) {
      Files.setPosixFilePermissions(successor, view.readAttributes().permissions());
    }
  }
}
