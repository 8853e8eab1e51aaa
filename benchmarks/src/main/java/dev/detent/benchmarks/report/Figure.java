package dev.detent.benchmarks.report;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.List;
import java.util.Locale;

/** The median of some samples, and their range. */
record Figure(double median, double min, double max) {
  static Figure of(List<Double> samples) {
    List<Double> sorted = samples.stream().sorted().toList();
    int last = sorted.size() - 1;
    double median = (sorted.get(last / 2) + sorted.get((last + 1) / 2)) / 2;
    return new Figure(median, sorted.get(0), sorted.get(last));
  }

  /** Three significant digits, and no more than two decimals. */
  static String format(double value) {
    double rounded = BigDecimal.valueOf(value).round(new MathContext(3)).doubleValue();
    return String.format(
        Locale.ROOT, rounded < 10 ? "%.2f" : rounded < 100 ? "%.1f" : "%,.0f", rounded);
  }

  /** The median as a ratio, with the range if there is one. */
  String asRatio() {
    return format(median)
        + "x"
        + (min < max ? " (" + format(min) + " to " + format(max) + ")" : "");
  }

  /** Whole numbers, such as sizes, are shown exactly. */
  static String exact(double value) {
    return String.format(Locale.ROOT, "%,.0f", value);
  }
}
