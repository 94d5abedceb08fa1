package org.bayesnodes.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** How a file's untyped columns become numbers, dates or categories. */
class PredictorColumnsTest {
  private static final String FIT = "regression @/d.csv --x x --y y --no-plot --out @/fit";

  @TempDir Path folder;

  /** Twenty rows in which y is about twice the row's number. */
  private Workspace rows(IntFunction<String> x) throws IOException {
    Workspace workspace = new Workspace(folder);
    workspace.write(
        "d.csv",
        IntStream.rangeClosed(1, 20)
            .mapToObj(i -> x.apply(i) + "," + (2 * i - 20 + Math.sin(i * i) / 10) + "\n")
            .collect(Collectors.joining("", "x,y\n", "")));
    return workspace;
  }

  @ParameterizedTest
  @CsvSource({
    "%d,1O,is not a number",
    "%d%%,1%,is not a number",
    "2025-03-%02d,2025-3-O1,is not a time",
    "2025-03-%02d,45717,is a date"
  })
  void oneStrayCellIsRefusedByItsLine(String format, String stray, String cause)
      throws IOException {
    var result = rows(i -> i == 1 ? stray : format.formatted(i)).run(FIT);
    assertThat(result.code()).isEqualTo(1);
    assertThat(result.err()).contains(stray, "line 2", cause);
  }

  @Test
  void aMissingValueAmongNumbersMakesNoCategory() throws IOException {
    Workspace workspace = rows(i -> i == 1 ? "n/a" : "" + i);
    assertThat(workspace.succeed(FIT + " --missing skip").err()).contains("Skipped 1 row");
    assertThat(workspace.column("fit/coefficients.csv", "Term")).containsExactly("Intercept", "x");
  }

  @Test
  void datesInAnySpellingGiveASlopePerDayAndAGrid() throws IOException {
    Workspace workspace = rows(i -> i + "/03/2025");
    workspace.succeed(FIT);
    assertThat(Double.parseDouble(workspace.column("fit/coefficients.csv", "Mean").get(1)))
        .isCloseTo(2, within(0.02));
    workspace.succeed(
        "grid @/fit/posterior.csv --x-range 2025-03-20:2025-03-21 --no-plot --out @/grid");
    assertThat(workspace.column("grid/bands.csv", "X Label"))
        .containsExactly("2025-03-20", "2025-03-21")
        .isEqualTo(workspace.column("grid/bands.csv", "x"));
    assertThat(workspace.run("grid @/fit/posterior.csv --x-range 2024:2026 --out @/years").err())
        .contains("Write its ends as dates");
    workspace.write("new.csv", "x,y\n2025-03-10,900\n");
    workspace.succeed("predict @/fit/posterior.csv @/new.csv --observed y --prefix a_ --out @/new");
    assertThat(workspace.column("new/predictions.csv", "a_Outside Interval"))
        .containsExactly("true");
  }

  @Test
  void aCategoryStaysOneWhereLaterRowsLookLikeNumbers() throws IOException {
    Workspace workspace = rows(i -> i > 14 ? "3+" : i > 7 ? "2" : "1");
    workspace.succeed(FIT);
    workspace.write("new.csv", "x\n1\n1.5\n");
    workspace.succeed("predict @/fit/posterior.csv @/new.csv --out @/new");
    assertThat(workspace.column("new/predictions.csv", "Extrapolated"))
        .containsExactly("false", "true");
    rows(i -> "" + i % 3).succeed(FIT + " --category x");
    assertThat(workspace.column("fit/coefficients.csv", "Term")).contains("x = 2");
  }

  @Test
  void whatOnlyAPolynomialHasMeansThatShape() throws IOException {
    Workspace workspace = rows(i -> "" + i);
    for (String flag :
        List.of(
            "--shape polynomial",
            "--max-degree 9",
            "--degree 1",
            "--prior manual",
            "--through-origin")) {
      workspace.succeed(FIT + " " + flag);
      assertThat(workspace.read("fit/posterior.csv")).contains("Polynomial of degree");
      assertThat(workspace.run(FIT + " --season 7 " + flag).err()).contains("no seasons");
    }
    assertThat(workspace.run(FIT + " --shape automatic --degree 1").err()).contains("contradicts");
  }
}
