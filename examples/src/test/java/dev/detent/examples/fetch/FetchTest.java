package dev.detent.examples.fetch;

import static com.google.common.truth.Truth.assertThat;

import dev.detent.examples.Transcript;
import dev.detent.examples.fetch.Fetch.Cancel;
import dev.detent.examples.fetch.Fetch.Failed;
import dev.detent.examples.fetch.Fetch.Get;
import dev.detent.examples.fetch.Fetch.Loaded;
import dev.detent.examples.fetch.Fetch.Reply;
import dev.detent.examples.inspect.Inspection;
import dev.detent.inspector.Paths;
import dev.detent.runtime.Outcome;
import java.net.URI;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;

class FetchTest {
  private static final URI NEWS = URI.create("/news");

  private final List<URI> requests = new ArrayList<>();
  private final FetchMachine fetch = FetchMachine.start(requests::add);

  @Test
  void theThirdRequestOfTheDemoIsAnswered() {
    Transcript transcript = new Transcript();

    FetchDemo.run(new Inspection(FetchMachine.chart()), transcript.out);

    assertThat(transcript.lines())
        .containsExactly(
            "GET /news",
            "wait 10 s",
            "Failed[uri=/news, retries=0, reason=no answer]",
            "wait 1 s",
            "GET /news",
            "Failed[uri=/news, retries=1, reason=status 503]",
            "wait 2 s",
            "GET /news",
            "Loaded[body=All quiet]")
        .inOrder();
  }

  @Test
  void aBodyExistsOnlyOnceItIsLoaded() {
    fetch.fire(new Get(NEWS));
    assertThat(fetch.data(Loaded.class)).isEmpty();

    fetch.fire(new Reply(NEWS, 200, "All quiet"));
    assertThat(fetch.data(Loaded.class)).hasValue(new Loaded("All quiet"));
  }

  @Test
  void itGivesUpAfterTwoRetries() {
    fetch.fire(new Get(NEWS));

    fetch.advance(Duration.ofHours(1));

    assertThat(requests).hasSize(3);
    assertThat(fetch.data(Failed.class)).hasValue(new Failed(NEWS, 2, "no answer"));
  }

  @Test
  void aLateReplyForAnotherPageIsRefused() {
    fetch.fire(new Get(NEWS));
    fetch.fire(new Get(URI.create("/weather")));

    assertThat(fetch.fire(new Reply(NEWS, 200, "All quiet"))).isEqualTo(Outcome.REFUSED);
  }

  @TestFactory
  Stream<DynamicTest> everyStateAndReturnedTargetCanBeReached() {
    return Paths.of(FetchMachine.chart(), () -> FetchMachine.builder(uri -> {}))
        .events(new Get(NEWS), new Reply(NEWS, 200, ""), new Reply(NEWS, 503, ""), new Cancel())
        .tests();
  }
}
