package org.bayesnodes.data.table;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.ZonedDateTime;
import java.time.format.DateTimeFormatter;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class IsoTimeTest {
  @Test
  void eachFormGivesItsOwnClass() {
    LocalDateTime time = LocalDateTime.of(2026, 3, 31, 14, 30);
    assertThat(IsoTime.parse(" 2026-03-31 ")).isEqualTo(LocalDate.of(2026, 3, 31));
    assertThat(IsoTime.parse("2026-03-31 14:30")).isEqualTo(time);
    assertThat(IsoTime.parse("2026-03-31T14:30-05:00"))
        .isEqualTo(time.atZone(ZoneOffset.ofHours(-5)));
    assertThat(IsoTime.parse("2026-03-31T14:30+02:00[Europe/Berlin]"))
        .isEqualTo(time.atZone(ZoneId.of("Europe/Berlin")));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "",
        "20260331",
        "plan-1",
        "31.03.2026",
        "2026-02-30",
        "2026-02-30T10:00:00",
        "2026-03-31T24:00:00",
        "2026-03-31T10:00:00.1x",
        "2026-03-31T10:00:00x1",
        "2026-03-31T10:00:00.1234567890"
      })
  void anythingElseIsNull(String text) {
    assertThat(IsoTime.parse(text)).isNull();
  }

  @Test
  void timestampsReadBackAsJavaWroteThem() {
    Random random = new Random(1);
    for (int trial = 0; trial < 2000; trial++) {
      int unit = (int) Math.pow(10, random.nextInt(10));
      LocalDateTime time =
          LocalDateTime.ofEpochSecond(
              random.nextLong(-10_000_000_000L, 10_000_000_000L),
              random.nextInt(1_000_000_000) / unit * unit,
              ZoneOffset.UTC);
      String text = DateTimeFormatter.ISO_LOCAL_DATE_TIME.format(time);
      assertThat(IsoTime.parseTimestamp(text)).isEqualTo(time);
      assertThat(IsoTime.parseTimestamp(text + "Z")).isEqualTo(time.atZone(ZoneOffset.UTC));
      ZoneOffset offset = ZoneOffset.ofTotalSeconds(900 * random.nextInt(-48, 56));
      for (ZoneId zone : List.of(offset, ZoneId.of("America/St_Johns"))) {
        ZonedDateTime zoned = time.withYear(1990 + trial % 60).atZone(zone);
        for (ZonedDateTime each : List.of(zoned, zoned.truncatedTo(ChronoUnit.MINUTES))) {
          assertThat(IsoTime.parseTimestamp(each.toString())).isEqualTo(each);
        }
      }
    }
  }
}
