package dev.detent.jackson;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;
import static dev.detent.jackson.RandomGraphs.observe;

import com.fasterxml.jackson.core.type.TypeReference;
import dev.detent.jackson.Boxes.Box;
import dev.detent.jackson.RandomGraphs.Node;
import dev.detent.runtime.store.CodecException;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class RandomGraphsTest {
  private static final int GRAPHS = Integer.getInteger("detent.graphs", 300);

  private final JsonCodec.Builder<Void, Box<Node>> builder = Boxes.codec(new TypeReference<>() {});
  private final JsonCodec<Void, Box<Node>> strict = builder.build();
  private final JsonCodec<Void, Box<Node>> lenient = builder.warnOfLosses().build();

  @Test
  void aGraphIsRefusedExactlyIfItWouldComeBackDifferent() {
    List<Long> refused = new ArrayList<>();
    Warnings.during(
        () -> {
          for (long seed = 0; seed < GRAPHS; seed++) {
            if (isRefused(seed)) {
              refused.add(seed);
            }
          }
        });

    assertThat(refused.size()).isGreaterThan(GRAPHS / 10);
    assertThat(refused.size()).isLessThan(GRAPHS / 2);
  }

  private boolean isRefused(long seed) {
    RandomGraphs graphs = new RandomGraphs(seed);
    Node graph = graphs.node(3);
    boolean refused = false;
    try {
      strict.encode(Boxes.saved(graph));
    } catch (CodecException expected) {
      refused = true;
    }
    // Two saves, since a fault may add up or show only in a copy.
    String json = lenient.encode(lenient.decode(lenient.encode(Boxes.saved(graph))));
    Node copy = strict.decode(seed % 4 == 0 ? Boxes.padded(json) : json).context().value();

    boolean changed = !observe(copy).equals(observe(graph));
    assertWithMessage("refused, seed %s: %s", seed, json).that(refused).isEqualTo(changed);
    assertWithMessage("changed, seed %s: %s", seed, json).that(changed && !graphs.lossy).isFalse();
    return refused;
  }
}
