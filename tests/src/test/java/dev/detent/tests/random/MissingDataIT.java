package dev.detent.tests.random;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;
import static java.util.stream.Collectors.toMap;

import dev.detent.tests.support.Javac;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;

/** Compares the error {@code missing-data} with what the interpreter runs into. */
class MissingDataIT {
  private static final int WALKS = 30;

  @Test
  void aChartThatCanEnterAStateWithoutItsDataIsRefused() throws IOException {
    long first = Long.getLong("detent.seed", 1);
    List<RandomChart> faulty =
        LongStream.range(first, first + Integer.getInteger("detent.dataCharts", 400))
            .mapToObj(DataGenerator::careless)
            .filter(MissingDataIT::runsIntoIt)
            .toList();
    // Kept, so that a chart that fails can be read.
    Path directory = Files.createTempDirectory(Path.of("target").toAbsolutePath(), "missing-data");

    Javac javac =
        Javac.compile(
            directory,
            faulty.stream()
                .collect(toMap(RandomChart::name, it -> new ChartSource(it).write(List.of()))),
            "-proc:only");

    assertThat(faulty).isNotEmpty();
    assertWithMessage("refused in %s", directory)
        .that(
            javac.reports().stream()
                .filter(it -> it.text().startsWith("[fsm:missing-data]"))
                .map(Javac.Report::file)
                .distinct()
                .toList())
        .containsExactlyElementsIn(faulty.stream().map(chart -> chart.name() + ".java").toList());
  }

  private static boolean runsIntoIt(RandomChart chart) {
    for (int seed = 0;
        seed < WALKS && chart.states().stream().anyMatch(state -> state.data);
        seed++) {
      Walk walk = new Walk(chart, seed);
      World world = walk.newWorld();
      Interpreter interpreter = new Interpreter(chart, world, false);
      walk.run(interpreter, world, () -> {});
      if (interpreter.enteredWithoutData) {
        return true;
      }
    }
    return false;
  }
}
