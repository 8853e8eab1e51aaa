package dev.detent.builds;

import static com.google.common.truth.Truth.assertWithMessage;

import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** A published version of Detent, rebuilt from this repository's history. */
record Release(String version, String commit) {
  /** The releases that releases.txt lists. */
  static List<Release> all() throws IOException {
    List<Release> releases = new ArrayList<>();
    for (String line : Files.readAllLines(Checkout.ROOT.resolve("releases.txt"))) {
      if (!line.isBlank() && !line.startsWith("#")) {
        assertWithMessage("a line of releases.txt holds a version and a full commit id")
            .that(line.strip())
            .matches("\\S+\\s+\\p{XDigit}{40}");
        String[] words = line.strip().split("\\s+", 2);
        releases.add(new Release(words[0], words[1]));
      }
    }
    return releases;
  }

  /** Where its sources and jars are. They are kept until {@code mvn clean}. */
  Path directory() {
    return Checkout.ROOT.resolve("build-tests/target/releases").resolve(commit);
  }

  /** The modules that it published. Later ones have no promise to keep yet. */
  List<String> modules() throws IOException {
    List<String> modules = new ArrayList<>();
    for (Path pom : Trees.files(directory(), "pom.xml")) {
      Path module = pom.getParent();
      if (Files.isDirectory(module.resolve("src/main"))
          && !Files.exists(module.resolve(".unpublished"))) {
        modules.add(directory().relativize(module).toString());
      }
    }
    return modules;
  }

  Path jar(String module) {
    return Checkout.jar(directory(), module, version);
  }

  /** All that an application needs at run time. */
  String runtimePath() {
    return Checkout.path(jar("fsm-runtime"), jar("fsm-annotations"));
  }

  /** Builds the jars, unless an earlier run has. */
  void build() throws IOException, InterruptedException {
    Path built = directory().resolve(".built");
    if (Files.exists(built)) {
      return;
    }
    Trees.delete(directory());
    export(Checkout.ROOT, directory());
    new Command(Path.of(System.getProperty("maven.home"), "bin", "mvn"), "-B", "-ntp", "-q")
        .with("-Dmaven.repo.local=" + System.getProperty("maven.cache"))
        .with("-Dquick", "-Dmaven.test.skip", "-pl", String.join(",", modules()), "package")
        .environment("JAVA_HOME", System.getProperty("java.home"))
        .in(directory())
        .output();
    Files.createFile(built);
  }

  /** Copies the files of its commit out of a git repository. */
  void export(Path repository, Path to) throws IOException, InterruptedException {
    if (new Command("git", "cat-file", "-e", commit).in(repository).run().status() != 0) {
      throw new AssertionError(
          ("Release %s is built from commit %s, which the git history of %s lacks. If this is a"
                  + " shallow clone, run: git fetch --unshallow")
              .formatted(version, commit, repository));
    }
    Path zip = Files.createDirectories(to).resolve("sources.zip");
    new Command("git", "archive", "--output", zip, commit).in(repository).output();
    try (FileSystem archive = FileSystems.newFileSystem(zip)) {
      for (Path file : Trees.files(archive.getPath("/"), "")) {
        Trees.copyFile(file, to.resolve(file.getRoot().relativize(file).toString()));
      }
    }
  }

  @Override
  public String toString() {
    return version;
  }
}
