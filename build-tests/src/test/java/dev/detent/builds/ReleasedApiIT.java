package dev.detent.builds;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.detent.builds.ApiBreaks.Library;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** Every published jar keeps the API of every release. */
class ReleasedApiIT {
  @TempDir Path work;

  static List<Arguments> releasedModules() throws IOException, InterruptedException {
    List<Arguments> modules = new ArrayList<>();
    for (Release release : Release.all()) {
      release.build();
      release.modules().forEach(module -> modules.add(Arguments.of(release, module)));
    }
    return modules;
  }

  @ParameterizedTest
  @MethodSource("releasedModules")
  void nothingThatWasPublishedBreaks(Release release, String module) throws Exception {
    assertWithMessage("changes to %s that break users of %s", module, release)
        .that(ApiBreaks.between(library(module, release::jar), library(module, Checkout::jar)))
        .isEmpty();
  }

  @Test
  void removingAProtectedMemberOfTheSpiIsABreak() throws Exception {
    Path damaged = work.resolve("fsm-runtime.jar");
    Trees.copyFile(Checkout.jar("fsm-runtime"), damaged);
    Damage.removeMethod(damaged, "startTimer");

    List<String> breaks =
        ApiBreaks.between(
            library("fsm-runtime", Checkout::jar),
            new Library(damaged, List.of(Checkout.jar("fsm-annotations"))));

    assertThat(String.join("\n", breaks))
        .containsMatch("java.method.removed: .*spi.MachinePart.*::startTimer");
    assertThat(String.join("\n", breaks))
        .containsMatch("java.method.removed: .*spi.(Stepper|Dispatcher).*::startTimer");
  }

  @Test
  void aCloneWithoutTheReleasedCommitSaysHowToGetIt() throws Exception {
    Path shallow = work.resolve("shallow");
    new Command("git", "clone", "--quiet", "--depth=1", "--no-checkout")
        .with(Checkout.ROOT.toUri(), shallow)
        .output();
    Release first = Release.all().get(0);

    var failure =
        assertThrows(AssertionError.class, () -> first.export(shallow, work.resolve("sources")));

    assertThat(failure).hasMessageThat().contains("git fetch --unshallow");
  }

  private static Library library(String module, Function<String, Path> jars) {
    return new Library(
        jars.apply(module),
        List.of("fsm-annotations", "fsm-runtime").stream()
            .filter(other -> !other.equals(module))
            .map(jars)
            .toList());
  }
}
