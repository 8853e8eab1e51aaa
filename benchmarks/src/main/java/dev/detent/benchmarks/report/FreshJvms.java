package dev.detent.benchmarks.report;

import static dev.detent.benchmarks.Contender.DETENT;
import static dev.detent.benchmarks.Work.COLD_LAUNCH;
import static dev.detent.benchmarks.Work.COLD_MAIN;
import static dev.detent.benchmarks.Work.COLD_TIMERS;

import dev.detent.benchmarks.Contender;
import dev.detent.benchmarks.Footprint;
import dev.detent.benchmarks.Work;
import dev.detent.benchmarks.agents.ColdMerchant;
import dev.detent.benchmarks.door.ColdStart;
import java.io.BufferedReader;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Measures size and cold start, each sample in a JVM of its own. */
final class FreshJvms {
  /** JOL needs the first to read lambdas' fields; the others keep it from attaching to the JVM. */
  private static final List<String> JOL_ARGS =
      List.of(
          "-Djol.magicFieldOffset=true",
          "-Djol.skipHotspotSAAttach=true",
          "-Djol.skipDynamicAttach=true");

  /** The number that a JVM printed, and how long after its launch it did. */
  private record Answer(long value, long nanos) {}

  private FreshJvms() {}

  static void measure(Options options, Results results) throws IOException, InterruptedException {
    for (Work work : options.works()) {
      if (work.isSize()) {
        for (Contender contender : options.contenders(work)) {
          Answer answer = launch(Footprint.class, JOL_ARGS, contender, work, options);
          results.add(work, contender, (double) answer.value());
        }
      }
    }
    for (int i = 0; i < options.effort().launches(); i++) {
      coldStarts(options, results);
    }
  }

  /** One turn for each. The door runs with any of the three works, as the others need it too. */
  private static void coldStarts(Options options, Results results)
      throws IOException, InterruptedException {
    boolean timers =
        options.works().contains(COLD_TIMERS) && !options.contenders(COLD_TIMERS).isEmpty();
    if (timers) {
      Answer answer = launch(ColdMerchant.class, List.of(), DETENT, COLD_TIMERS, options);
      results.add(COLD_TIMERS, DETENT, answer.value() / 1e6);
    }
    if (timers || options.works().contains(COLD_MAIN) || options.works().contains(COLD_LAUNCH)) {
      for (Contender contender : options.contenders(COLD_MAIN)) {
        Answer answer = launch(ColdStart.class, List.of(), contender, COLD_MAIN, options);
        results.add(COLD_MAIN, contender, answer.value() / 1e6);
        results.add(COLD_LAUNCH, contender, answer.nanos() / 1e6);
      }
    }
  }

  private static Answer launch(
      Class<?> main, List<String> jvmArgs, Contender contender, Work work, Options options)
      throws IOException, InterruptedException {
    List<String> command = new ArrayList<>();
    command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
    command.addAll(jvmArgs);
    command.addAll(options.jvmArgs());
    command.addAll(
        List.of(
            "-cp",
            System.getProperty("java.class.path"),
            main.getName(),
            contender.name(),
            work.name()));
    Path log = options.out().resolve(work + "-" + contender + ".log");

    long start = System.nanoTime();
    Process process = new ProcessBuilder(command).redirectError(log.toFile()).start();
    Answer answer = null;
    try (BufferedReader output = process.inputReader()) {
      for (String line = output.readLine(); line != null; line = output.readLine()) {
        long nanos = System.nanoTime() - start;
        if (line.matches("[0-9]+")) {
          answer = new Answer(Long.parseLong(line), nanos);
        }
      }
    }
    if (process.waitFor() != 0 || answer == null) {
      throw new IOException(String.join(" ", command) + " failed:\n" + Files.readString(log));
    }
    return answer;
  }
}
