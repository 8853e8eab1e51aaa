package dev.detent.tests.random;

import java.math.BigDecimal;
import java.math.RoundingMode;

/** How long a tick is, in exact arithmetic. */
public final class Ticks {
  private Ticks() {}

  public static long nanos(float seconds) {
    BigDecimal exact = new BigDecimal(seconds);
    BigDecimal micros = exact.setScale(6, RoundingMode.HALF_EVEN);
    BigDecimal halfAnUlp = new BigDecimal(Math.ulp(seconds) / 2.0);
    BigDecimal time =
        Float.parseFloat(micros.toString()) == seconds ? micros : exact.add(halfAnUlp);
    return time.movePointRight(9)
        .setScale(0, RoundingMode.CEILING)
        .min(BigDecimal.valueOf(Long.MAX_VALUE))
        .longValueExact();
  }
}
