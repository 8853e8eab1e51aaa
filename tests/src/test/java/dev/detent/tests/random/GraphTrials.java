package dev.detent.tests.random;

import static com.google.common.truth.Truth.assertWithMessage;

import dev.detent.tests.support.Javac;
import dev.detent.tests.support.Javac.Report;
import java.io.IOException;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.LongStream;

/** Compiles random charts, and puts each through a {@link FindingsTrial}. */
final class GraphTrials {
  /** The interpreter can seldom be searched to the end on a larger chart. */
  private static final int MOST_STATES = 14;

  private GraphTrials() {}

  /**
   * Returns how many comparisons of each sort were made. {@code -Ddetent.seed}, {@code
   * -Ddetent.charts} and {@code -Ddetent.states} choose other charts.
   */
  static Map<String, Integer> run(long firstSeed, int count, Set<Variant> variants)
      throws IOException, ClassNotFoundException {
    long first = Long.getLong("detent.seed", firstSeed);
    List<RandomChart> charts =
        LongStream.iterate(first, seed -> seed + 1)
            .filter(seed -> variants.contains(Variant.of(seed)))
            .mapToObj(seed -> Variant.of(seed).generate(seed))
            .filter(
                chart -> chart.states().size() <= Integer.getInteger("detent.states", MOST_STATES))
            .limit(Integer.getInteger("detent.charts", count))
            .toList();
    return run(charts);
  }

  static Map<String, Integer> run(List<RandomChart> charts)
      throws IOException, ClassNotFoundException {
    // Kept, so that a chart that fails can be read.
    Path directory = Files.createTempDirectory(Path.of("target").toAbsolutePath(), "graph-checks");
    Map<String, String> sources = sources(charts, chart -> List.of());
    Javac nevers =
        Javac.compile(
            directory.resolve("nevers"), sources(charts, FindingsTrial::nevers), "-proc:only");
    // Without its guarded transitions, a chart may have an endless loop.
    List<RandomChart> valid =
        charts.stream()
            .filter(
                chart ->
                    about(chart, nevers).stream()
                        .noneMatch(it -> it.text().contains("endless-loop")))
            .toList();
    Javac plain = Javac.compile(directory.resolve("plain"), sources(valid, chart -> List.of()));
    // A transition that is never taken excuses the trap behind it, unless it is silenced.
    Javac silenced =
        Javac.compile(
            directory.resolve("silenced"),
            sources(valid, chart -> List.of()),
            "-proc:only",
            "-Afsm.allow=never-taken");

    Map<String, Integer> tally = new TreeMap<>();
    List<String> failures = new ArrayList<>();
    try (URLClassLoader loader = plain.loader()) {
      for (RandomChart chart : valid) {
        Class<?> generated = loader.loadClass("charts." + chart.name() + "Machine");
        FindingsTrial trial = new FindingsTrial(chart, sources.get(chart.name()), generated, tally);
        try {
          trial.noWarningIsFalse(about(chart, plain));
          trial.noWarningIsFalse(
              about(chart, silenced).stream()
                  .filter(it -> !about(chart, plain).contains(it))
                  .toList());
          trial.noWarningIsMissing(about(chart, plain), about(chart, silenced));
          trial.neversAreJudgedRightly(about(chart, nevers));
        } catch (AssertionError failure) {
          failures.add(failure.getMessage());
        }
      }
    }
    assertWithMessage("%s\nin %s, after %s", String.join("\n", failures), directory, tally)
        .that(failures.size())
        .isEqualTo(0);
    return tally;
  }

  private static Map<String, String> sources(
      List<RandomChart> charts, Function<RandomChart, List<List<Node>>> nevers) {
    return charts.stream()
        .collect(
            Collectors.toMap(RandomChart::name, it -> new ChartSource(it).write(nevers.apply(it))));
  }

  private static List<Report> about(RandomChart chart, Javac javac) {
    return javac.reports().stream()
        .filter(
            report ->
                report.file().equals(chart.name() + ".java") && report.text().startsWith("[fsm:"))
        .map(it -> new Report(it.file(), it.line(), it.isError(), withNodeNames(it.text())))
        .toList();
  }

  /**
   * A message calls a state in a copy of a subchart {@code S1.S2}, and its node is {@code S1_S2}.
   */
  private static String withNodeNames(String message) {
    return message.replaceAll("(?<=\\d)\\.(?=[SH]\\d)", "_");
  }
}
