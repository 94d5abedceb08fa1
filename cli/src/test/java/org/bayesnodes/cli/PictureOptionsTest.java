package org.bayesnodes.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PictureOptionsTest {
  private static final String RATES = "gamma-poisson @/d.csv --count n --out @/a ";

  private Workspace work;

  @BeforeEach
  void writeData(@TempDir Path folder) throws IOException {
    work = new Workspace(folder);
    work.write("d.csv", "site,day,years,n\nlow,1,1,2\nhigh,2,3,19\nmiddle,3,2,9\n");
  }

  private String svg(String flags) throws IOException {
    work.succeed(RATES + "--format svg " + flags);
    return work.read("a/plot.svg");
  }

  @Test
  void pictureOfTheOtherFormatGoes() throws IOException {
    work.succeed(RATES.strip());
    assertThat(work.succeed(RATES + "--format svg").out())
        .contains("plot.svg")
        .doesNotContain("plot.png");
    assertThat(work.entries()).contains("a/plot.svg").doesNotContain("a/plot.png");
    work.succeed("grid @/a/posterior.csv --format png --out @/a");
    assertThat(work.entries()).contains("a/plot.png").doesNotContain("a/plot.svg");
  }

  @Test
  void rankingHasTheOverallRateAndEitherOrder() throws IOException {
    // The names are drawn from the bottom up. There are 30 events in 6 years.
    assertThat(svg("--group site --exposure years"))
        .containsSubsequence(">low<", ">middle<", ">high<")
        .contains(">Overall rate 5.00<")
        .doesNotContain("half-life");
    assertThat(svg("--group site --exposure years --group-order table"))
        .containsSubsequence(">middle<", ">high<", ">low<");
  }

  @Test
  void captionOfAFadedRateNamesTheHalfLife() throws IOException {
    assertThat(svg("--time day --half-life 30 --width 1600")).contains("half-life of 30.");
    assertThat(svg("--time day --half-life 2.5 --group site")).contains("half-life of 2.5.");
  }

  @Test
  void veryNarrowPriorKeepsItsPicture() throws IOException {
    assertThat(svg("--prior-mean 5 --prior-sd 1e-20")).contains("Mean 5.00");
  }

  @Test
  void refusesAFormatThatItLacksOrCannotUse() {
    assertThat(work.run(RATES + "--format pdf").err()).contains("png", "svg");
    assertThat(work.run(RATES + "--format svg --no-plot").err()).contains("--format applies only");
  }
}
