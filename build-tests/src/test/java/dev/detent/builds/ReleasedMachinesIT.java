package dev.detent.builds;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Machines that a release compiled do on the current runtime what they did on their own. */
class ReleasedMachinesIT {
  private static final String TRACES = "dev.detent.tests.random.Traces";
  private static final List<Plant> SMALL_PLANTS = List.of(new Plant(1, 4), new Plant(3, 4));
  private static final Plant LARGE_PLANT = new Plant(3, 50);

  @TempDir Path work;

  static List<Release> releases() throws IOException, InterruptedException {
    List<Release> releases = Release.all();
    for (Release release : releases) {
      release.build();
    }
    return releases;
  }

  @ParameterizedTest
  @MethodSource("releases")
  void itsRandomChartsLeaveTheSameTraces(Release release) throws Exception {
    randomCharts(release).assertSameOn(Checkout.runtimePath());
  }

  @ParameterizedTest
  @MethodSource("releases")
  void itsMachinesTakeAndRestoreTheSameSnapshots(Release release) throws Exception {
    for (Plant plant : SMALL_PLANTS) {
      plant(release, plant).assertSameOn(Checkout.runtimePath());
    }
  }

  @ParameterizedTest
  @MethodSource("releases")
  void aMachineThatItSplitOverSeveralClassesRunsTheSame(Release release) throws Exception {
    Recording large = plant(release, LARGE_PLANT);

    assertThat(Trees.files(large.classes(), "Machine$Part1.class")).isNotEmpty();
    large.assertSameOn(Checkout.runtimePath());
  }

  @ParameterizedTest
  @MethodSource("releases")
  void aProgramWrittenForItRunsTheSameWhenCompiledAgain(Release release) throws Exception {
    for (Plant plant : SMALL_PLANTS) {
      Path classes = Files.createTempDirectory(work, "plant");
      plant.write(classes);
      compile(classes, Checkout.runtimePath(), Checkout.jar("fsm-processor"));

      new Recording(classes, "plant.Main", plant(release, plant).trace())
          .assertSameOn(Checkout.runtimePath());
    }
  }

  @ParameterizedTest
  @MethodSource("releases")
  void itsMachinesRestartAndRollBackAsNewOnesDo(Release release) throws Exception {
    for (Plant plant : SMALL_PLANTS) {
      Path current = Files.createTempDirectory(work, "plant");
      plant.write(current);
      Trees.copy(Checkout.sample("rewinder"), current);
      compile(current, Checkout.runtimePath(), Checkout.jar("fsm-processor"));
      String runtime = Checkout.path(current, Checkout.runtimePath());
      Path trace = current.resolve("trace.txt");
      Trees.write(trace, Command.jdk("java", "-cp", runtime, "plant.Rewinder").output());

      // The release's machine comes first on the class path, so only the program is the new one.
      new Recording(plant(release, plant).classes(), "plant.Rewinder", trace).assertSameOn(runtime);

      assertThat(Files.readString(trace))
          .contains("nanosIn needs a state with @State(timed = true)");
    }
  }

  @ParameterizedTest
  @MethodSource("releases")
  void itsMachinesCanSayWhyNot(Release release) throws Exception {
    Files.writeString(
        work.resolve("Gate.java"),
        """
        import dev.detent.annotations.*;

        @StateMachine(initial = Gate.Shut.class, events = Gate.Event.class)
        @Reject(named = "OPEN")
        class Gate {
          enum Event { OPEN }

          @State(id = 1)
          @OnEvent(named = "OPEN", guard = "isOiled", to = Open.class)
          @OnEvent(named = "OPEN", guard = "isOiled", to = Pop.class, order = 1)
          static class Shut {
            static boolean isOiled() { return false; }
          }

          @State(id = 2) @OnEvent(named = "OPEN", to = Shut.class, push = true) static class Open {}
        }
        """);
    compile(work, release.runtimePath(), release.jar("fsm-processor"));
    Path ask = work.resolve("Ask.java");
    Files.writeString(
        ask,
        """
        class Ask {
          public static void main(String[] args) {
            System.out.print(GateMachine.start().whyNot(Gate.Event.OPEN).orElseThrow());
          }
        }
        """);
    String classPath = Checkout.path(work, Checkout.runtimePath());
    Command.jdk("javac", "-proc:none", "-cp", classPath, ask).output();

    assertThat(Command.jdk("java", "-cp", classPath, "Ask").output())
        .isEqualTo(
            "REFUSED: \"SHUT -> OPEN: OPEN [isOiled]\" is not enabled; \"SHUT -> pop: OPEN [isOiled]\""
                + " is not enabled: there is nothing to pop; GATE rejects it");
  }

  @Test
  void aRuntimeThatLacksAFrozenMemberFails() throws Exception {
    Recording plant = plant(releases().get(0), SMALL_PLANTS.get(0));
    Path damaged = work.resolve("fsm-runtime.jar");
    Trees.copyFile(Checkout.jar("fsm-runtime"), damaged);
    Damage.removeMethod(damaged, "startTimer");

    var failure = assertThrows(AssertionError.class, () -> plant.assertSameOn(damaged.toString()));

    assertThat(failure).hasMessageThat().containsMatch("NoSuchMethodError.*startTimer");
  }

  /** A compiled program, and the file of what it printed on the runtime of its release. */
  private record Recording(Path classes, String main, Path trace) {
    /** Its directory is named after the sources, so that an edit to them makes a new recording. */
    static Recording in(Release release, Object sources, String main) {
      String name = main + "-" + Integer.toHexString(sources.hashCode());
      Path directory = release.directory().resolve("recordings").resolve(name);
      return new Recording(directory, main, directory.resolve("trace.txt"));
    }

    Command.Result run(String runtime) throws IOException, InterruptedException {
      return Command.jdk("java", "-cp", Checkout.path(classes, runtime), main).run();
    }

    void record(Release release) throws IOException, InterruptedException {
      Command.Result result = run(release.runtimePath());
      assertWithMessage("%s", tail(result.output().lines().toList()))
          .that(result.status())
          .isEqualTo(0);
      Files.writeString(trace, result.output());
    }

    void assertSameOn(String runtime) throws IOException, InterruptedException {
      List<String> expected = Files.readAllLines(trace);
      List<String> actual = run(runtime).output().lines().toList();
      assertThat(expected.size()).isGreaterThan(1000);
      int same = Arrays.mismatch(expected.toArray(), actual.toArray());
      if (same >= 0) {
        throw new AssertionError(
            "The trace differs from line %d of %s\nafter:\n%sthe release:\n%snow:\n%s"
                .formatted(
                    same + 1,
                    trace,
                    lines(expected, same - 12, same),
                    lines(expected, same, same + 6),
                    lines(actual, same, same + 6)));
      }
    }

    private static String tail(List<String> trace) {
      return lines(trace, trace.size() - 30, trace.size());
    }

    private static String lines(List<String> trace, int from, int to) {
      return String.join("\n", trace.subList(Math.max(from, 0), Math.min(to, trace.size())))
          .indent(2);
    }
  }

  private Recording plant(Release release, Plant plant) throws Exception {
    Path sources = Files.createTempDirectory(work, "plant");
    plant.write(sources);
    Recording recording = Recording.in(release, Trees.read(sources), "plant.Main");
    if (!Files.exists(recording.trace())) {
      Trees.delete(recording.classes());
      Trees.copy(sources, recording.classes());
      compile(recording.classes(), release.runtimePath(), release.jar("fsm-processor"));
      recording.record(release);
    }
    return recording;
  }

  /** The charts come from the release's own generator, so they use every feature that it had. */
  private static Recording randomCharts(Release release) throws Exception {
    String file = "tests/src/test/java/" + TRACES.replace('.', '/') + ".java";
    Path own = release.directory().resolve(file);
    Path program = Files.exists(own) ? own : Checkout.ROOT.resolve(file);
    Recording recording = Recording.in(release, Files.readString(program), TRACES);
    if (!Files.exists(recording.trace())) {
      Path classes = recording.classes();
      Trees.delete(classes);
      Command.jdk("javac", "-proc:none", "-d", classes, "-cp", release.runtimePath())
          .with("-sourcepath", release.directory().resolve("tests/src/test/java"))
          .with(program)
          .output();
      String classPath = Checkout.path(classes, release.runtimePath());
      Command.jdk("java", "-cp", classPath, TRACES, classes).output();
      compile(classes, classPath, release.jar("fsm-processor"));
      recording.record(release);
    }
    return recording;
  }

  /** Compiles the sources in a directory into that directory. */
  private static void compile(Path directory, String classPath, Path processor) throws Exception {
    Command.jdk("javac", "-nowarn", "-cp", classPath, "-processorpath", processor, "-d", directory)
        .with(Trees.files(directory, ".java"))
        .output();
  }
}
