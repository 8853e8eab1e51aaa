package dev.detent.benchmarks.store;

import java.util.Arrays;
import java.util.Collection;
import java.util.Locale;
import java.util.Objects;
import java.util.function.ToDoubleFunction;
import org.openjdk.jmh.results.IterationResult;
import org.openjdk.jmh.results.RunResult;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.OptionsBuilder;

/** Runs {@link StoreBenchmark} and prints its times and ratios as a Markdown table. */
public final class StoreReport {
  private StoreReport() {}

  /** Takes no options. */
  public static void main(String[] args) throws RunnerException {
    Collection<RunResult> runs =
        new Runner(
                new OptionsBuilder()
                    .include(StoreBenchmark.class.getName())
                    .shouldFailOnError(true)
                    .build())
            .run();
    System.out.println("\n| Work | 100,000 orders, us | 1,000,000 orders, us | Ratio |");
    System.out.println("|---|---|---|---|");
    for (RunResult run : runs) {
      System.out.printf(
          "| %s | %s | %s | %s |%n",
          run.getPrimaryResult().getLabel(),
          spread("%.0f", run, each -> count(each, "smallNanos") / count(each, "calls") / 1000),
          spread("%.0f", run, each -> count(each, "largeNanos") / count(each, "calls") / 1000),
          spread("%.2f", run, each -> count(each, "largeNanos") / count(each, "smallNanos")));
    }
  }

  private static double count(IterationResult iteration, String counter) {
    return Objects.requireNonNull(iteration.getSecondaryResults().get(counter)).getScore();
  }

  private static String spread(
      String format, RunResult run, ToDoubleFunction<IterationResult> figure) {
    return spread(
        format,
        run.getAggregatedResult().getIterationResults().stream().mapToDouble(figure).toArray());
  }

  /** The median of the figures, and their range. */
  static String spread(String format, double[] figures) {
    double[] sorted = Arrays.stream(figures).sorted().toArray();
    return String.format(
        Locale.ROOT,
        format + " (" + format + " to " + format + ")",
        sorted[sorted.length / 2],
        sorted[0],
        sorted[sorted.length - 1]);
  }
}
