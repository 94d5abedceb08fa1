package org.bayesnodes.cli;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.channels.Channels;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.bayesnodes.base.run.InputException;
import org.bayesnodes.base.run.Monitor;
import org.bayesnodes.cli.csv.CsvFormat;
import org.bayesnodes.cli.csv.CsvSink;
import org.bayesnodes.cli.csv.CsvTable;
import org.bayesnodes.cli.csv.FileFaults;
import org.bayesnodes.data.table.Schema;
import org.bayesnodes.data.table.Sink;
import org.bayesnodes.operation.posterior.PosteriorLayout;
import org.bayesnodes.picture.Figure;
import org.bayesnodes.picture.PictureFormat;
import org.bayesnodes.picture.PictureSettings;
import org.bayesnodes.picture.Pictures;
import org.jspecify.annotations.Nullable;

/** One run of an operation: the files that it reads and writes, and the summary that it prints. */
final class Job {

  private static final List<String> POSTERIOR_COLUMNS = PosteriorLayout.essentialNames();

  private final OutputFolder folder;
  private final Console console;
  private final List<CsvSink> sinks = new ArrayList<>();
  private final List<Preview> previews = new ArrayList<>();
  private final Set<String> fileWarnings = new HashSet<>();
  private String advice = "";

  private Job(OutputFolder folder, Console console) {
    this.folder = folder;
    this.console = console;
  }

  /** Does the work. Its files appear in the folder only if all of it succeeds. */
  static void run(Path out, Console console, Consumer<Job> work) {
    try (OutputFolder folder = new OutputFolder(out, console)) {
      new Job(folder, console).complete(work);
    } catch (IOException e) {
      throw FileFaults.of("write into", out, e);
    } catch (UncheckedIOException e) {
      throw FileFaults.of("write into", out, Objects.requireNonNull(e.getCause()));
    }
  }

  Monitor monitor() {
    return console;
  }

  /** A table of observations, in which the user has named these columns. */
  CsvTable data(Path file, CsvFormat format, List<String> named) {
    CsvTable table =
        new CsvTable(readable(file, false), file.toString(), format, named, this::warnOnce);
    folder.protect(file);
    requireHeader(table, file.toString());
    if (!named.isEmpty() && named.stream().noneMatch(table.schema()::has)) {
      advice = " " + table.headerAdvice();
    }
    return table;
  }

  static void requireHeader(CsvTable data, String name) {
    if (data.schema().size() == 0) {
      throw new InputException(
          "The file "
              + name
              + " is empty. It needs a header with the column names, even without rows.");
    }
  }

  CsvTable posterior(Path file, CsvFormat format) {
    CsvTable table = openPosterior(file, format);
    folder.protect(file);
    return table;
  }

  /** A posterior to continue, which its successor may replace. */
  CsvTable previous(Path file, CsvFormat format) {
    folder.continueFrom(file);
    return openPosterior(file, format);
  }

  /** Refuses a run that would lose a history. Call it once the previous posterior is open. */
  void guardHistory(@Nullable Path previous) {
    folder.guardHistory(
        previous,
        file -> HistoryGuard.runsIn(() -> HistoryGuard.open(file, file.toString(), warning -> {})));
  }

  /** An output table. The summary shows its first rows, in those columns that are named. */
  Sink table(String name, Schema schema, List<String> shown) {
    return appended(name, null, schema, shown);
  }

  /** An output table whose columns follow those of the input rows. */
  Sink appended(String name, @Nullable CsvTable input, Schema schema, List<String> shown) {
    CsvSink file = new CsvSink(Channels.newOutputStream(folder.create(name)), input, schema);
    Preview preview = new Preview(folder.target(name), schema, shown);
    sinks.add(file);
    previews.add(preview);
    return block -> {
      preview.write(block);
      file.write(block);
    };
  }

  /** Draws the picture, if there are settings for one. An older picture goes in any case. */
  void picture(Supplier<Figure> figure, @Nullable PictureSettings settings) {
    plots().forEach(folder::remove);
    if (settings != null) {
      Pictures.draw(figure, settings, console)
          .ifPresent(file -> folder.write(plot(settings.format()), file));
    }
  }

  private static String plot(PictureFormat format) {
    return "plot." + format.extension();
  }

  private static Stream<String> plots() {
    return Stream.of(PictureFormat.values()).map(Job::plot);
  }

  void file(String name, byte[] content) {
    folder.write(name, content);
  }

  private void complete(Consumer<Job> work) throws IOException {
    try {
      work.accept(this);
      sinks.forEach(CsvSink::finish);
    } catch (InputException e) {
      throw new InputException(e.getMessage() + advice, e);
    } finally {
      sinks.forEach(CsvSink::close);
    }
    folder.publish();
    previews.forEach(preview -> preview.lines().forEach(console::say));
    plots().filter(folder::holds).forEach(name -> console.say(folder.target(name).toString()));
  }

  /** Reads a copy, so that every pass sees the same version while another run replaces the file. */
  private CsvTable openPosterior(Path file, CsvFormat format) {
    return openPosterior(readable(file, true), file.toString(), format, this::warnOnce);
  }

  static CsvTable openPosterior(
      Path file, String name, CsvFormat format, Consumer<String> warnings) {
    CsvTable table = new CsvTable(file, name, format, POSTERIOR_COLUMNS, warnings);
    try {
      PosteriorEnding.check(file, name, table.schema());
    } catch (IOException e) {
      throw FileFaults.of("read", name, e);
    }
    return table;
  }

  /** A file may be read several times, but each of its warnings is given once. */
  private void warnOnce(String warning) {
    if (fileWarnings.add(warning)) {
      console.warn(warning);
    }
  }

  /** A pipe is always copied, since an ambiguous cell is settled by reading ahead. */
  private Path readable(Path file, boolean copied) {
    if (Files.isDirectory(file)) {
      throw new InputException("Cannot read " + file + ": it is a folder. Name a CSV file in it.");
    }
    if (!Files.exists(file) || (!copied && Files.isRegularFile(file))) {
      return file;
    }
    Path copy = folder.scratchFile();
    try (InputStream bytes = Files.newInputStream(file)) {
      Files.copy(bytes, copy);
      return copy;
    } catch (IOException e) {
      throw FileFaults.of("read", file, e);
    }
  }
}
