package dev.detent.builds;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;

import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class MavenIT extends ConsumerTests {
  private static final String GENERATED = "target/generated-sources/annotations";

  @Override
  String buildFile() {
    return "pom.xml";
  }

  @ParameterizedTest
  @EnumSource(names = {"JAVAC_17", "JAVAC_25"})
  void theReadmesProjectRunsTheDoor(Toolchain jdk) throws Exception {
    String output =
        repository.maven(jdk, project.directory(), "-q", "compile", "exec:java").output();

    assertThat(output).contains(String.join(System.lineSeparator(), Readme.doorOutput()));
  }

  @Test
  void theDiagramIsBesideTheSourceAndNotInTheJar() throws Exception {
    maven("package");

    assertDiagramIsOnlyBesideTheSource(GENERATED, "target/castle-1.0.jar");
  }

  @Test
  void editingOneStateGivesWhatACleanBuildGives() throws Exception {
    maven("compile");
    Map<String, String> before = Trees.read(project.resolve(GENERATED));

    project.editOneState();
    maven("compile");

    Map<String, String> after = Trees.read(project.resolve(GENERATED));
    assertThat(after).isNotEqualTo(before);
    maven("clean", "compile");
    assertThat(after).isEqualTo(Trees.read(project.resolve(GENERATED)));
  }

  @Test
  void aMisspeltGuardStopsTheBuildWithOneError() throws Exception {
    Trees.edit(
        project.resolve("src/main/java/turnstile/Shut.java"), "\"isEnough\"", "\"isEnuogh\"");

    Command.Result result =
        repository.maven(Toolchain.JAVAC_17, project.directory(), "compile").run();

    assertThat(result.status()).isNotEqualTo(0);
    assertThat(result.output()).containsMatch("Shut.java:\\[7,\\d+] \\[fsm:unknown-guard]");
    assertThat(result.output()).contains(" 1 error");
  }

  @Test
  void theReleaseGateStopsEveryBuildOfAnEditThatBreaksStoredMachines() throws Exception {
    ReleaseStep step = new ReleaseStep(project, GENERATED);
    step.prepare();
    Trees.edit(
        project.resolve(buildFile()),
        "</configuration>",
        "</configuration>" + ReleaseStep.snippet("xml"));
    maven("compile");
    step.release();
    step.renumberOneState();

    for (String attempt : List.of("the build after the edit", "the one after that")) {
      Command.Result result =
          repository.maven(Toolchain.JAVAC_17, project.directory(), "compile").run();

      assertWithMessage(attempt).that(result.status()).isNotEqualTo(0);
      assertWithMessage(attempt).that(result.output()).contains("[fsm:breaks-stored] Release 1.4");
    }
  }

  private void maven(String... goals) throws Exception {
    repository.maven(Toolchain.JAVAC_17, project.directory(), goals).output();
  }
}
