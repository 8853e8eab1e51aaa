package dev.detent.builds;

import static com.google.common.truth.Truth.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class DiagramsIT {
  private static Path generated;

  /**
   * Lines that a machine's picture must show.
   *
   * @param nesting which box is in which, by state id
   */
  record Expected(String machine, List<String> lines, List<String> nesting) {
    Path file(String extension) {
      return generated.resolve(machine + extension);
    }

    @Override
    public String toString() {
      return machine;
    }
  }

  static Stream<Expected> machines() {
    return Stream.of(
        new Expected(
            "washer/WasherMachine",
            List.of(
                "RUNNING (parallel)",
                "CYCLE",
                "SERVICE_MENU",
                "OFF",
                "H",
                "H*",
                "any state",
                "pop (where pushed)",
                "fallback",
                "POWER / powerOff",
                "UNLOCK / unlock",
                "entry / open",
                "update / pour",
                "defer UNLOCK",
                "reject Button",
                "after 30 min",
                "after spinTime()",
                "every 1 s / heat",
                "polled [isWarm]",
                "when [in SPINNING]",
                "done / beep",
                "SERVICE (push)",
                "START (reenter)",
                "QUICK (also to WARM)",
                "QUICK [isWarm]",
                "QUICK [!isWarm] / beep",
                "QUICK [in COOLED] (order -1)"),
            List.of(
                "s11 in s10",
                "s20 in s10",
                "s30 in s10",
                "s21 in s20",
                "s22 in s20",
                "s23 in s22",
                "s26 in s20")),
        new Expected(
            "awkward/WordyMachine",
            List.of(
                "reject A: \"<b>[[x]] --y-- //z// [a](b) **c** &amp;\"",
                "reject B: \"direction LR; %% #35; {x} --> y\"",
                "reject C: \"one\\ntwo \\\\N %date()\""),
            List.of()),
        new Expected(
            "washer/LightsMachine",
            List.of("LightsMachine (parallel)", "BUSY", "READY", "Work", "Rest"),
            List.of("s1 in regions", "s4 in regions", "s2 in s1", "s6 in s4")),
        new Expected(
            "awkward/Awk$wardMachine",
            List.of(
                "STATE",
                "NOTE",
                "__bold__",
                "$$x$$",
                "\u7b49\u5f85",
                "CLASS (parallel)",
                "ROOT",
                "END",
                "_a_ [!$ok] / __init__",
                "$$money$$ / direction",
                "\u00e9t\u00e9",
                "TB",
                "style",
                "click",
                "as",
                "entry / _enter_",
                "exit / $exit$",
                "LR"),
            List.of("s2 in s1", "s3 in s2", "s4 in s2", "s7 in s6", "s8 in s6")));
  }

  @BeforeAll
  static void compile(@TempDir Path work) throws Exception {
    Path sources = work.resolve("sources");
    Trees.copy(Sample.WASHER.sources(), sources);
    Trees.copy(Checkout.sample("awkward"), sources);
    generated =
        Toolchain.JAVAC_17
            .compile(sources, work, "-Afsm.diagrams=mermaid,plantuml,dot")
            .generated();
  }

  @ParameterizedTest
  @MethodSource("machines")
  void mermaidShowsEveryNameAsWrittenAndEveryBoxInItsPlace(Expected expected) throws Exception {
    List<Path> releases = Trees.files(Command.home("MERMAID_HOME"), ".js");
    assertThat(releases).isNotEmpty();
    for (Path release : releases) {
      List<String> lines = Renderers.mermaid(release, expected.file(".mmd"));

      assertThat(lines).containsAtLeastElementsIn(expected.lines());
      assertThat(lines).containsAtLeastElementsIn(expected.nesting());
    }
  }

  @ParameterizedTest
  @MethodSource("machines")
  void plantUmlShowsEveryNameAsWritten(Expected expected) throws Exception {
    assertThat(Renderers.plantUml(expected.file(".puml")))
        .containsAtLeastElementsIn(expected.lines());
  }

  @ParameterizedTest
  @MethodSource("machines")
  void graphvizShowsEveryNameAsWrittenWithoutAWarning(Expected expected) throws Exception {
    assertThat(Renderers.graphviz(expected.file(".dot")))
        .containsAtLeastElementsIn(expected.lines());
  }
}
