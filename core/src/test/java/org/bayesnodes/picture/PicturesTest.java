package org.bayesnodes.picture;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.awt.Color;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.bayesnodes.base.run.InputException;
import org.bayesnodes.picture.Figure.Empty;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.MethodSource;

class PicturesTest {
  private static final PictureSettings SMALL = small(PictureFormat.PNG);

  private static PictureSettings small(PictureFormat format) {
    return new PictureSettings(
        500, 400, 0.5, "", Palette.COOL_WARM, true, GroupOrder.VALUE, format);
  }

  @ParameterizedTest
  @EnumSource
  void sameFigureGivesSameBytesOnAnyThreadAndInAnyLocale(PictureFormat format) {
    Function<Figure, byte[]> file =
        figure -> Pictures.draw(() -> figure, small(format), new Drawn.Host()).orElseThrow();
    List<Figure> figures = List.copyOf(Examples.all().values());
    List<byte[]> first = figures.stream().map(file).toList();
    Locale usual = Locale.getDefault();
    try {
      Locale.setDefault(Locale.forLanguageTag("de-DE-u-nu-arab"));
      assertThat(figures.parallelStream().map(file)).containsExactlyElementsOf(first);
    } finally {
      Locale.setDefault(usual);
    }
  }

  @Test
  void sizeDensityAndPaletteAreSettings() {
    Figure figure = Examples.all().get("density");
    List<Color> backgrounds = new ArrayList<>();
    for (Palette palette : Palette.values()) {
      Drawn drawn = Drawn.of(figure, new PictureSettings(333, 250, 2, "", palette, true));
      assertThat(drawn.image().getWidth()).isEqualTo(666);
      assertThat(drawn.image().getHeight()).isEqualTo(500);
      backgrounds.add(drawn.at(170, 360));
    }
    assertThat(backgrounds).doesNotHaveDuplicates().doesNotContain(Color.WHITE);
  }

  static Stream<Throwable> failures() {
    return Stream.of(
        new IllegalStateException("broken"),
        new InternalError("broken"),
        new UnsatisfiedLinkError("broken"),
        new OutOfMemoryError("broken"));
  }

  @ParameterizedTest
  @MethodSource("failures")
  void anyFailureIsAWarning(Throwable failure) {
    Drawn.Host host = new Drawn.Host();
    Supplier<Figure> failing =
        () -> {
          if (failure instanceof Error error) {
            throw error;
          }
          throw (RuntimeException) failure;
        };
    assertThat(Pictures.draw(failing, SMALL, host)).isEmpty();
    assertThat(host.warnings())
        .singleElement()
        .asString()
        .contains("tables are complete", "broken")
        .doesNotContain("font");
  }

  @Test
  void refusalIsPassedOnInItsOwnWords() {
    Drawn.Host host = new Drawn.Host();
    Supplier<Figure> refusing =
        () -> {
          throw new InputException("Too large.");
        };
    assertThat(Pictures.draw(refusing, SMALL, host)).isEmpty();
    assertThat(host.warnings())
        .containsExactly("The picture could not be drawn, but the tables are complete. Too large.");
  }

  @Test
  void hostThatRunsOutOfMemoryDecodingGetsAWarning() {
    Drawn.Host host = new Drawn.Host();
    Pictures.Decoder<Object> failing =
        file -> {
          throw new IOException(new OutOfMemoryError());
        };
    assertThat(Pictures.draw(() -> new Empty("No rows"), SMALL, host, failing)).isEmpty();
    assertThat(host.warnings()).singleElement().asString().contains("Lower the picture's size");
  }

  @ParameterizedTest
  @EnumSource
  void cancellationPassesThroughAtAnyStage(PictureFormat format) {
    Figure figure = Examples.all().get("density");
    AtomicInteger beats = new AtomicInteger();
    Pictures.draw(() -> figure, small(format), new Drawn.Host(List.of(), beats::incrementAndGet));
    assertThat(beats.get()).isGreaterThan(20);
    RuntimeException cancel = new RuntimeException("cancel");
    for (int beat = beats.get(); beat > 0; beat -= 1 + beats.get() / 30) {
      AtomicInteger left = new AtomicInteger(beat);
      Drawn.Host host =
          new Drawn.Host(
              new ArrayList<>(),
              () -> {
                if (left.decrementAndGet() == 0) {
                  throw cancel;
                }
              });
      assertThatThrownBy(() -> Pictures.draw(() -> figure, small(format), host)).isSameAs(cancel);
      assertThat(host.warnings()).isEmpty();
    }
  }

  @Test
  void cancellationInsideTheSupplierPassesThrough() {
    AtomicInteger beats = new AtomicInteger();
    Drawn.Host host =
        new Drawn.Host(
            new ArrayList<>(),
            () -> {
              if (beats.incrementAndGet() > 1) {
                throw new IllegalStateException("cancel");
              }
            });
    Supplier<Figure> reporting =
        () -> {
          host.progress("Sampling", 0);
          return new Empty("Not reached");
        };
    assertThatThrownBy(() -> Pictures.draw(reporting, SMALL, host)).hasMessage("cancel");
    assertThat(host.warnings()).isEmpty();
  }

  @Test
  void characterThatNoFontHasIsAWarning() {
    String unassigned = Character.toString(0x5fff0);
    assertThat(Drawn.of(new Empty(unassigned), SMALL).warnings())
        .singleElement()
        .asString()
        .contains("No installed font");
  }

  @Test
  @EnabledOnOs(OS.LINUX)
  void serverWithoutFontsGivesAWarning(@TempDir Path home) throws Exception {
    Path noFonts = Files.writeString(home.resolve("fonts.conf"), "<fontconfig/>");
    ProcessBuilder server =
        new ProcessBuilder(
            Path.of(System.getProperty("java.home"), "bin", "java").toString(),
            "-Duser.home=" + home,
            "-cp",
            System.getProperty("java.class.path"),
            Server.class.getName());
    server.environment().put("FONTCONFIG_FILE", noFonts.toString());
    server.environment().remove("DISPLAY");
    Process process = server.redirectErrorStream(true).start();
    assertThat(process.getInputStream())
        .asString(StandardCharsets.UTF_8)
        .contains("drawn: false", "tables are complete", "install fontconfig and a font");
    assertThat(process.waitFor()).isZero();
  }

  static final class Server {
    private Server() {}

    public static void main(String[] arguments) {
      Drawn.Host host = new Drawn.Host();
      Optional<byte[]> png = Pictures.draw(() -> new Empty("No rows"), SMALL, host);
      System.out.println("drawn: " + png.isPresent() + " " + host.warnings());
    }
  }
}
