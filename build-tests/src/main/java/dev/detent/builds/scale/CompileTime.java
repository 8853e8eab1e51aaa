package dev.detent.builds.scale;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;
import javax.annotation.processing.Processor;
import javax.tools.JavaCompiler;
import javax.tools.StandardJavaFileManager;
import javax.tools.ToolProvider;

/**
 * Prints the processor's own time beside javac's, for a small machine, for those of 200 and of
 * 2,000 states, and for two with 64 regions and many rules to prove. Each figure is the median of
 * several compilations in one warm JVM, in CPU time of the compiling thread.
 */
public final class CompileTime {
  private static final int RUNS = 5;
  private static final int WARM_UPS = 2;

  /**
   * Milliseconds for one chart.
   *
   * @param javac the rest of the same compilation, the generated class included
   * @param plainJavac a compilation of the handwritten sources alone, with no processor
   */
  private record Sample(double processor, double javac, double plainJavac) {}

  /** Writes a machine under a source root, and returns its files. */
  private interface Sources {
    List<Path> write(Path root) throws IOException;
  }

  private CompileTime() {}

  /** Measures the machines whose name holds one of the arguments; with none, all of them. */
  public static void main(String[] args) throws IOException {
    Path work = Files.createTempDirectory("detent-compile-time");
    try {
      Map<String, Sources> machines = machines();
      machines
          .keySet()
          .removeIf(name -> args.length > 0 && Stream.of(args).noneMatch(name::contains));
      for (Sources sources : machines.values()) {
        measure(sources, work, WARM_UPS);
      }
      System.out.println(
          "| Machine | Processor, ms (range) | javac, ms | Ratio | javac without the generated class, ms |");
      System.out.println("|---|---|---|---|---|");
      for (Map.Entry<String, Sources> machine : machines.entrySet()) {
        print(machine.getKey(), measure(machine.getValue(), work, RUNS));
      }
    } finally {
      try (Stream<Path> paths = Files.walk(work)) {
        for (Path path : paths.sorted(Comparator.reverseOrder()).toList()) {
          Files.delete(path);
        }
      }
    }
  }

  private static Map<String, Sources> machines() {
    Map<String, Sources> machines = new LinkedHashMap<>();
    for (int states : new int[] {2000, 200}) {
      for (LargeChart chart : List.of(LargeChart.flat(states), LargeChart.nested(states))) {
        machines.put(chart.toString(), root -> LargeSources.write(chart, root));
      }
    }
    for (RivalRegions chart :
        List.of(
            RivalRegions.philosophers(64),
            RivalRegions.interlocking(64),
            RivalRegions.philosophers(4))) {
      machines.put(chart.toString(), chart::write);
    }
    return machines;
  }

  private static List<Sample> measure(Sources machine, Path work, int runs) throws IOException {
    List<Path> sources = machine.write(Files.createTempDirectory(work, "sources"));
    List<Sample> samples = new ArrayList<>();
    for (int run = 0; run < runs; run++) {
      TimedProcessor processor = new TimedProcessor();
      long whole = compile(sources, List.of(processor), work);
      long plain = compile(sources, List.of(), work);
      samples.add(
          new Sample(processor.nanos() / 1e6, (whole - processor.nanos()) / 1e6, plain / 1e6));
    }
    return samples;
  }

  private static long compile(List<Path> sources, List<Processor> processors, Path work)
      throws IOException {
    JavaCompiler javac = ToolProvider.getSystemJavaCompiler();
    List<String> options = List.of("-d", Files.createTempDirectory(work, "classes").toString());
    try (StandardJavaFileManager files = javac.getStandardFileManager(null, null, UTF_8)) {
      JavaCompiler.CompilationTask task =
          javac.getTask(
              null, files, null, options, null, files.getJavaFileObjectsFromPaths(sources));
      task.setProcessors(processors);
      long start = TimedProcessor.now();
      if (!task.call()) {
        throw new IllegalStateException("The machine did not compile.");
      }
      return TimedProcessor.now() - start;
    }
  }

  private static void print(String chart, List<Sample> samples) {
    double[] processor = sorted(samples, Sample::processor);
    System.out.printf(
        Locale.ROOT,
        "| %s | %.0f (%.0f to %.0f) | %.0f | %.2f | %.0f |%n",
        chart,
        processor[RUNS / 2],
        processor[0],
        processor[RUNS - 1],
        sorted(samples, Sample::javac)[RUNS / 2],
        sorted(samples, sample -> sample.processor() / sample.javac())[RUNS / 2],
        sorted(samples, Sample::plainJavac)[RUNS / 2]);
  }

  private static double[] sorted(List<Sample> samples, ToDoubleFunction<Sample> figure) {
    return samples.stream().mapToDouble(figure).sorted().toArray();
  }
}
