package dev.detent.benchmarks.report;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/**
 * A run, as its file keeps it for {@code --merge}.
 *
 * @param jdk the title of its column, such as "JDK 17"
 * @param about one line on the JVM, the options and how long it took
 */
record Run(String jdk, String about, Results results) {
  void write(Path file) throws IOException {
    List<String> lines = new ArrayList<>(List.of(jdk, about));
    lines.addAll(results.lines());
    Files.write(file, lines);
  }

  static Run read(Path file) throws IOException {
    if (!Files.isRegularFile(file)) {
      throw new IllegalArgumentException("There is no file " + file + ".");
    }
    List<String> lines = Files.readAllLines(file);
    if (lines.size() < 2 || !lines.get(0).startsWith("JDK ")) {
      throw new IllegalArgumentException(file + " does not hold the samples of a run.");
    }
    Results results = new Results();
    try {
      lines.subList(2, lines.size()).forEach(results::addLine);
    } catch (IllegalArgumentException e) {
      throw new IllegalArgumentException(file + ": " + e.getMessage() + ".", e);
    }
    return new Run(lines.get(0), lines.get(1), results);
  }
}
