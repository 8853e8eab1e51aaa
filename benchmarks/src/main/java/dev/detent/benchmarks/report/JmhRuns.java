package dev.detent.benchmarks.report;

import dev.detent.benchmarks.Contender;
import dev.detent.benchmarks.CreateBenchmark;
import dev.detent.benchmarks.PlayBenchmark;
import dev.detent.benchmarks.Work;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.profile.GCProfiler;
import org.openjdk.jmh.results.IterationResult;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.TimeValue;

/** Measures time and garbage with JMH. */
final class JmhRuns {
  /** A fixed heap, so that no contender that allocates is timed while it grows or is paged in. */
  private static final List<String> JVM_ARGS =
      List.of("-Xms512m", "-Xmx512m", "-XX:+AlwaysPreTouch", "-XX:+UseG1GC");

  private JmhRuns() {}

  /**
   * Each round gives every case one fork. So a change in load falls on a work's contenders alike,
   * and a work's forks are spread over the whole run.
   */
  static void measure(Options options, Results results) throws RunnerException {
    for (int round = 0; round < options.effort().rounds(); round++) {
      for (Work work : options.works().stream().filter(Work::isJmh).toList()) {
        for (Contender contender : options.contenders(work)) {
          Effort.Schedule schedule = options.effort().schedule(work, contender);
          if (round < schedule.forks()) {
            record(work, contender, fork(work, contender, schedule, options), results);
          }
        }
      }
    }
  }

  private static void record(
      Work work, Contender contender, Collection<IterationResult> iterations, Results results) {
    List<Double> times = new ArrayList<>();
    List<Double> bytes = new ArrayList<>();
    for (IterationResult iteration : iterations) {
      times.add(iteration.getPrimaryResult().getScore());
      bytes.add(
          Objects.requireNonNull(iteration.getSecondaryResults().get("gc.alloc.rate.norm"))
              .getScore());
    }
    double time = Figure.of(times).median();
    results.add(work, contender, time);
    results.addGarbage(work, contender, Figure.of(bytes).median());
    System.err.printf(
        "%s, %s: %s %s%n", work.title(), contender.title(), Figure.format(time), work.unit());
  }

  private static Collection<IterationResult> fork(
      Work work, Contender contender, Effort.Schedule schedule, Options options)
      throws RunnerException {
    List<String> jvmArgs = new ArrayList<>(JVM_ARGS);
    jvmArgs.addAll(options.jvmArgs());
    TimeValue time = TimeValue.milliseconds(schedule.millis());
    String log = work + "-" + contender + ".log";
    Runner runner =
        new Runner(
            new OptionsBuilder()
                .include((work.isPlayed() ? PlayBenchmark.class : CreateBenchmark.class).getName())
                .param("work", work.name())
                .param("contender", contender.name())
                .param("events", Integer.toString(options.events()))
                .mode(Mode.AverageTime)
                .timeUnit(TimeUnit.NANOSECONDS)
                .forks(1)
                .warmupIterations(schedule.warmUps())
                .warmupTime(time)
                .measurementIterations(schedule.iterations())
                .measurementTime(time)
                .addProfiler(GCProfiler.class)
                .jvmArgs(jvmArgs.toArray(String[]::new))
                .shouldFailOnError(true)
                .output(options.out().resolve(log).toString())
                .build());
    return runner.runSingle().getAggregatedResult().getIterationResults();
  }
}
