package dev.detent.benchmarks.report;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.openjdk.jmh.runner.RunnerException;

/** Measures on the JDK that runs it, or reads earlier runs, and prints the two Markdown tables. */
public final class Main {
  private Main() {}

  /** Takes the options that {@code --help} lists. */
  public static void main(String[] args) throws IOException, InterruptedException, RunnerException {
    if (List.of(args).contains("--help")) {
      System.out.print(Options.USAGE);
      return;
    }
    Options options;
    List<Run> runs = new ArrayList<>();
    try {
      options = Options.parse(List.of(args));
      for (Path file : options.merge()) {
        runs.add(Run.read(file));
      }
    } catch (IllegalArgumentException e) {
      System.err.println(e.getMessage() + " See --help.");
      System.exit(2);
      return;
    }
    if (runs.isEmpty()) {
      runs.add(measure(options, String.join(" ", args)));
    }
    System.out.print(Markdown.tables(runs));
    runs.forEach(run -> System.err.println(run.about()));
  }

  private static Run measure(Options options, String arguments)
      throws IOException, InterruptedException, RunnerException {
    Files.createDirectories(options.out());
    long start = System.nanoTime();
    Results results = new Results();
    JmhRuns.measure(options, results);
    FreshJvms.measure(options, results);
    String about =
        String.format(
            Locale.ROOT,
            "%s %s on %d processors took %d s, with: %s",
            System.getProperty("java.vm.name"),
            Runtime.version(),
            Runtime.getRuntime().availableProcessors(),
            Duration.ofNanos(System.nanoTime() - start).toSeconds(),
            arguments);

    int jdk = Runtime.version().feature();
    boolean smoke = options.effort() == Effort.SMOKE;
    Run run = new Run("JDK " + jdk + (smoke ? ", not warmed up" : ""), about, results);
    Path file = options.out().resolve("jdk" + jdk + (smoke ? "-smoke" : "") + ".samples");
    run.write(file);
    System.err.println("Wrote " + file);
    return run;
  }
}
