package dev.detent.examples;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;

import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class MainTest {
  @TempDir Path folder;

  @Test
  void itRunsEveryExampleAsPlainTextAndSaysWhereThePagesAre() throws Exception {
    Jvm run = Jvm.run(folder, Main.class);

    assertWithMessage(run.output()).that(run.status()).isEqualTo(0);
    assertThat(run.output()).doesNotContain("\033");
    List<Path> pages =
        run.output()
            .lines()
            .filter(line -> line.startsWith("  file:"))
            .map(line -> Path.of(URI.create(line.strip())))
            .toList();
    assertThat(pages.stream().map(page -> page.getFileName().toString()))
        .containsExactly(
            "door.html",
            "enemy.html",
            "boss.html",
            "fetch.html",
            "platformer.html",
            "tcp.html",
            "traffic.html",
            "order.html");
    assertThat(Files.readString(pages.get(0))).contains("Two keys");
  }

  @Test
  void anUnknownNameIsAnsweredWithTheKnownOnes() throws Exception {
    Jvm run = Jvm.run(folder, Main.class, "dor");

    assertThat(run.status()).isEqualTo(2);
    assertThat(run.output()).contains("no example \"dor\". Choose one of [door, enemy,");
  }
}
