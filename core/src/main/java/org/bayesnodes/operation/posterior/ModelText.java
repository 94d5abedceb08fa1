package org.bayesnodes.operation.posterior;

import java.net.URLDecoder;
import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import java.util.zip.CRC32;
import org.bayesnodes.base.run.InputException;
import org.bayesnodes.base.run.Words;
import org.bayesnodes.contract.ModelKind;
import org.bayesnodes.contract.PredictorKind;
import org.bayesnodes.contract.Recipe;
import org.bayesnodes.contract.StoredRow;
import org.bayesnodes.contract.Traits;
import org.bayesnodes.contract.Variables;
import org.bayesnodes.data.time.Coverage;
import org.bayesnodes.data.time.DayRanges;
import org.bayesnodes.data.time.EventDays;
import org.bayesnodes.data.time.Moment;
import org.bayesnodes.model.registry.Models;
import org.jspecify.annotations.Nullable;

/**
 * The text of a {@link ModelCell}: {@code BN3:<model>&<key>=<value>…&check=<CRC-32>}. The values
 * are URL-encoded, so that the text holds no separator, quote or blank.
 * docs/contributing/stored-format.md gives the keys. An instance remembers the last cell, since
 * most rows repeat it, and so serves one thread.
 */
public final class ModelText {
  private static final int VERSION = 3;
  private static final String START = "BN" + VERSION + ":";
  private static final Pattern READABLE = Pattern.compile("BN[23]:");
  private static final Pattern HEAD = Pattern.compile("BN(\\d{1,6}):");
  private static final String CHECK = "&check=";

  /** Stands between a predictor and its clock, which never holds it. */
  private static final char CLOCK_OF = '@';

  private @Nullable ModelCell lastCell;
  private String lastText = "";
  private String lastProvenance = "";

  /** Whether the text is meant as a Model cell, even if it is damaged. */
  static boolean resembles(String text) {
    String cell = text.strip();
    return HEAD.matcher(cell).lookingAt() || cell.contains(CHECK) || cell.matches("(B(N[23]?)?)?");
  }

  public String write(ModelCell cell) {
    if (!cell.equals(lastCell)) {
      if (lastCell == null || !cell.provenance().equals(lastCell.provenance())) {
        lastProvenance = spell(cell.provenance());
      }
      StringBuilder text = new StringBuilder(lastProvenance);
      put(text, "last", cell.last() == null ? null : cell.last().text());
      put(text, "as-of", cell.asOf() == null ? null : cell.asOf().text());
      put(text, "days", cell.days());
      put(text, "ids", hex(cell.ids()));
      lastCell = cell;
      lastText = text + CHECK + checksum(text.toString());
    }
    return lastText;
  }

  /** The start of every Model cell of a table: the model, and the names of its columns. */
  public static String heading(Recipe recipe, List<String> groups) {
    Traits traits = recipe.kind().traits();
    StringBuilder text = new StringBuilder(START).append(recipe.kind().id());
    groups.forEach(name -> put(text, "group", name));
    recipe.variables().predictors().forEach(name -> put(text, "x", name));
    for (String name : recipe.variables().predictors()) {
      PredictorKind kind = recipe.variables().kinds().get(name);
      if (kind != null) {
        put(text, kind.key(), name);
      }
    }
    put(text, traits.response().key(), recipe.variables().response());
    put(text, traits.size().key(), recipe.variables().size());
    return text.toString();
  }

  /** What a heading says; empty for one that this version cannot read. */
  static Optional<Provenance> readHeading(String heading) {
    try {
      return Optional.of(heading)
          .filter(text -> READABLE.matcher(text).lookingAt())
          .map(text -> parse(text.substring(START.length()), InputException::new).provenance());
    } catch (InputException | IllegalArgumentException e) {
      return Optional.empty();
    }
  }

  private static String spell(Provenance provenance) {
    Recipe recipe = provenance.recipe();
    StringBuilder text = new StringBuilder(heading(recipe, provenance.groups()));
    new TreeMap<>(recipe.variables().clocks())
        .forEach((name, clock) -> put(text, "clock", name + CLOCK_OF + clock));
    put(text, "time", provenance.time());
    Double halfLife = provenance.halfLife();
    put(text, "half-life", halfLife == null ? null : Words.number(halfLife));
    recipe.settings().forEach((key, value) -> put(text, key, value));
    put(
        text,
        "step",
        provenance.longestStep() > 0 ? Words.rounded(provenance.longestStep()) : null);
    Coverage coverage = provenance.coverage();
    if (!coverage.days().isEmpty()) {
      put(text, "covered", coverage.days().text());
      put(text, "days-with-rows", Long.toString(coverage.daysWithRows()));
    }
    Batches batches = provenance.batches();
    put(text, "batch", hex(batches.sum()));
    put(text, "runs", batches.runs() > 1 ? Integer.toString(batches.runs()) : null);
    put(
        text,
        "recent",
        batches.recent().isEmpty()
            ? null
            : batches.recent().stream()
                .map(HexFormat.of()::toHexDigits)
                .collect(Collectors.joining("_")));
    return text.toString();
  }

  private static void put(StringBuilder text, String key, @Nullable String value) {
    if (value != null) {
      String encoded = URLEncoder.encode(value, StandardCharsets.UTF_8).replace("%3A", ":");
      text.append('&').append(key).append('=').append(encoded);
    }
  }

  private static @Nullable String hex(int value) {
    return value == 0 ? null : HexFormat.of().toHexDigits(value);
  }

  private static String checksum(String text) {
    CRC32 crc = new CRC32();
    crc.update(text.getBytes(StandardCharsets.UTF_8));
    return HexFormat.of().toHexDigits((int) crc.getValue());
  }

  /** The cell of this row, whose text it is. */
  ModelCell read(String text, StoredRow row) {
    if (lastCell == null || !text.equals(lastText)) {
      try {
        lastCell =
            parse(
                verified(text.strip(), row), complaint -> row.refusal(ModelCell.OUTPUT, complaint));
      } catch (IllegalArgumentException e) {
        throw damaged(row);
      }
      lastText = text;
    }
    return lastCell;
  }

  /** What lies between the version and the checksum. */
  private static String verified(String text, StoredRow row) {
    Matcher head = HEAD.matcher(text);
    if (head.lookingAt() && Integer.parseInt(head.group(1)) > VERSION) {
      throw row.refusal(
          ModelCell.OUTPUT,
          "has format version %s, from a newer Bayes Nodes; this one reads version %s. Update the extension."
              .formatted(head.group(1), VERSION));
    }
    String body = text.substring(0, Math.max(0, text.lastIndexOf(CHECK)));
    if (!READABLE.matcher(body).lookingAt() || !text.equals(body + CHECK + checksum(body))) {
      throw damaged(row);
    }
    return body.substring(START.length());
  }

  private static InputException damaged(StoredRow row) {
    return row.refusal(
        ModelCell.OUTPUT,
        "is damaged: it was cut short or edited. Use a whole copy of the posterior, and store this"
            + " column as text without a short length limit.");
  }

  private static ModelCell parse(String body, Function<String, InputException> refusal) {
    List<String> parts = List.of(body.split("&", -1));
    ModelKind kind =
        Models.byId(parts.get(0))
            .orElseThrow(
                () ->
                    refusal.apply(
                        "names the model '%s', from a newer Bayes Nodes. Update the extension."
                            .formatted(parts.get(0))));
    List<String> groups = new ArrayList<>();
    List<String> predictors = new ArrayList<>();
    Map<String, PredictorKind> kinds = new HashMap<>();
    Map<String, String> clocks = new HashMap<>();
    Map<String, String> rest = new HashMap<>();
    for (String part : parts.subList(1, parts.size())) {
      int equals = part.indexOf('=');
      String key = part.substring(0, Math.max(0, equals));
      String value = URLDecoder.decode(part.substring(equals + 1), StandardCharsets.UTF_8);
      switch (key) {
        case "group" -> groups.add(value);
        case "x" -> predictors.add(value);
        case "number", "date", "category" ->
            kinds.put(value, PredictorKind.valueOf(key.toUpperCase(Locale.ROOT)));
        case "clock" -> {
          int at = value.lastIndexOf(CLOCK_OF);
          clocks.put(value.substring(0, Math.max(0, at)), value.substring(at + 1));
        }
        default -> rest.put(key, value);
      }
    }
    Variables variables =
        new Variables(
            predictors,
            rest.remove(kind.traits().response().key()),
            rest.remove(kind.traits().size().key()),
            kinds,
            clocks);
    String time = rest.remove("time");
    String halfLife = rest.remove("half-life");
    double step = Double.parseDouble(Objects.requireNonNullElse(rest.remove("step"), "0"));
    Batches batches =
        new Batches(
            unhex(rest.remove("batch")),
            Integer.parseInt(Objects.requireNonNullElse(rest.remove("runs"), "1")),
            Stream.ofNullable(rest.remove("recent"))
                .flatMap(all -> Stream.of(all.split("_", -1)))
                .map(HexFormat::fromHexDigits)
                .toList());
    Moment last = moment(rest.remove("last"));
    Moment asOf = moment(rest.remove("as-of"));
    String days = rest.remove("days");
    int ids = unhex(rest.remove("ids"));
    Coverage coverage = coverage(rest, asOf, days);
    Provenance provenance =
        new Provenance(
            new Recipe(kind, variables, rest),
            groups,
            time,
            halfLife == null ? null : Double.valueOf(halfLife),
            step,
            batches,
            coverage);
    return new ModelCell(provenance, last, asOf, days, ids);
  }

  /** Takes its keys out of the rest. */
  private static Coverage coverage(
      Map<String, String> rest, @Nullable Moment asOf, @Nullable String days) {
    String covered = rest.remove("covered");
    if (covered != null) {
      return new Coverage(DayRanges.parse(covered), Long.parseLong(rest.remove("days-with-rows")));
    }
    String firstDay = rest.remove("first-day");
    if (firstDay == null) {
      return Coverage.NONE;
    }
    // Format 2 has only the first day. The row's newest days tell how many of all had rows.
    long first = Long.parseLong(firstDay);
    DayRanges span = DayRanges.of(first, asOf == null ? first : Math.max(first, asOf.day()));
    double share = days == null ? 0 : EventDays.parse(days).newestShare(span);
    return new Coverage(span, Math.round(share * span.length()));
  }

  private static int unhex(@Nullable String text) {
    return text == null ? 0 : HexFormat.fromHexDigits(text);
  }

  private static @Nullable Moment moment(@Nullable String text) {
    return text == null ? null : Moment.parse(text);
  }
}
