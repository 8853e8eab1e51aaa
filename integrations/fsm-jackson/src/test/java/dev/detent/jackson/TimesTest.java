package dev.detent.jackson;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.time.DateTimeException;
import java.time.Instant;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

class TimesTest {
  @Test
  void aTimeReadsTheSameAtEveryPrecision() {
    Random random = new Random(1);
    for (int digits = 0; digits <= 9; digits++) {
      String fraction =
          "."
              + Integer.toString(1_000_000_000 + random.nextInt(1_000_000_000))
                  .substring(1, 1 + digits);
      String text =
          Instant.ofEpochSecond(random.nextInt())
              .toString()
              .replace("Z", digits == 0 ? "Z" : fraction + "Z");

      assertThat(Times.parse(text)).isEqualTo(Instant.parse(text));
      assertThat(Times.parse(text.replace("Z", "+00:00"))).isEqualTo(Instant.parse(text));
    }
  }

  @Test
  void aTimeThatDoesNotExistIsRefused() {
    for (String text :
        List.of("2026-02-30T12:00:00Z", "2026-03-01T24:00:00Z", "2026-03-01T12:00:+1Z", "Z", "")) {
      assertThrows(DateTimeException.class, () -> Times.parse(text), text);
    }
  }
}
