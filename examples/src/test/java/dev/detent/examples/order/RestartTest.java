package dev.detent.examples.order;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;

import dev.detent.examples.Jvm;
import dev.detent.examples.Transcript;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RestartTest {
  @TempDir Path folder;
  private final Transcript transcript = new Transcript();

  static final class FirstProcess {
    public static void main(String[] args) {
      OrderDemo.beforeRestart(Path.of(args[0]), System.out);
    }
  }

  @Test
  void regionsDeadlinesDeferredEventsAndMessageIdsOutliveTheProcess() throws Exception {
    Jvm first = Jvm.run(folder, FirstProcess.class, folder.toString());
    assertWithMessage(first.output()).that(first.status()).isEqualTo(0);

    OrderDemo.afterRestart(folder, transcript.out);

    assertThat(transcript.lines())
        .containsExactly(
            "Overdue timers: 1 saved, 0 failed",
            "A: Pay[cents=4200] is a duplicate",
            "A: FinishPacking[] is HANDLED",
            "A is READY_TO_SHIP, with 4200 cents paid, for 2 Quay Street",
            "B is EXPIRED, with 0 cents paid, for 1 Mill Lane")
        .inOrder();
  }

  @Test
  void theDemoCanRunAgainOnTheSameDatabase() {
    OrderDemo.beforeRestart(folder, new Transcript().out);

    OrderDemo.beforeRestart(folder, transcript.out);

    assertThat(transcript.lines())
        .containsAtLeast(
            "A: Pay[cents=4200] is HANDLED", "B: Pay[cents=4201] is REFUSED: Too much");
  }
}
