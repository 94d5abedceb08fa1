package org.bayesnodes.cli;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.bayesnodes.cli.csv.FileFaults;
import org.bayesnodes.run.InputException;
import org.jspecify.annotations.Nullable;

/**
 * The folder of results. Files are written into a hidden folder on the same file system, and
 * renamed into place once all are complete, so each is always either the old one or the new one.
 */
final class OutputFolder implements AutoCloseable {
  private final Path folder;
  private final Map<String, FileChannel> files = new LinkedHashMap<>();
  private final List<String> removals = new ArrayList<>();
  private final List<Input> inputs = new ArrayList<>();
  private @Nullable Staging staging;
  private int scratchFiles;

  /**
   * A file that the run reads.
   *
   * @param successor the one output that may replace it, if any
   * @param version its identity, length and time of change before it was read
   */
  private record Input(Path path, @Nullable String successor, String version) {}

  OutputFolder(Path folder) {
    if (folder.toString().isEmpty()) {
      throw new InputException("The name of the output folder is empty. For this folder, say '.'.");
    }
    this.folder = folder;
  }

  Path target(String name) {
    return folder.resolve(name);
  }

  boolean holds(String name) {
    return files.containsKey(name);
  }

  /** Keeps every output from replacing this input. */
  void protect(Path input) {
    inputs.add(new Input(input, null, ""));
  }

  /** Lets one output replace this input, provided that nothing else does so in the meantime. */
  void continueFrom(Path input, String successor) {
    inputs.add(new Input(input, successor, version(input)));
  }

  /** Opens an output. Outputs are published in reverse, so the first is new only if all are. */
  FileChannel create(String name) {
    checkReplaceable(name);
    try {
      FileChannel file =
          FileChannel.open(
              staging().file(name), StandardOpenOption.CREATE_NEW, StandardOpenOption.WRITE);
      files.put(name, file);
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
    checkReplaceable(name);
    removals.add(name);
  }

  /** A free name for a file that lasts as long as the run. */
  Path scratchFile() {
    return staging().file("scratch-" + scratchFiles++);
  }

  void publish() {
    List<String> names = new ArrayList<>(files.keySet());
    Collections.reverse(names);
    try {
      for (FileChannel file : files.values()) {
        file.force(true);
        file.close();
      }
      names.forEach(this::checkReplaceable);
      staging().moveInto(folder, removals, names);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  @Override
  public void close() {
    try {
      for (FileChannel file : files.values()) {
        file.close();
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    } finally {
      if (staging != null) {
        staging.close();
      }
    }
  }

  private Staging staging() {
    if (staging == null) {
      staging = new Staging(folder);
    }
    return staging;
  }

  private void checkReplaceable(String name) {
    Path target = target(name);
    if (Files.isDirectory(target)) {
      throw new InputException("Cannot write " + target + ": it is a folder.");
    }
    for (Input input : inputs) {
      if (!isSameFile(input.path(), target)) {
        continue;
      }
      if (!name.equals(input.successor())) {
        throw new InputException(
            "The output %s would replace the input %s. Choose another folder for --out."
                .formatted(target, input.path()));
      }
      if (!version(input.path()).equals(input.version())) {
        throw new InputException(
            "%s changed during this run, perhaps by another one, and is left as it is. Run again."
                .formatted(input.path()));
      }
    }
  }

  private static boolean isSameFile(Path one, Path other) {
    try {
      return Files.exists(one) && Files.exists(other) && Files.isSameFile(one, other);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static String version(Path file) {
    try {
      BasicFileAttributes state = Files.readAttributes(file, BasicFileAttributes.class);
      return state.fileKey() + " " + state.size() + " " + state.lastModifiedTime();
    } catch (IOException e) {
      throw FileFaults.of("read", file, e);
    }
  }
}
