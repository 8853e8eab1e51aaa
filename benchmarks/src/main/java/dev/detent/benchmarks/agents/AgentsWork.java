package dev.detent.benchmarks.agents;

import dev.detent.benchmarks.Contender;
import dev.detent.benchmarks.Counters;
import dev.detent.benchmarks.Player;
import dev.detent.benchmarks.Script;
import dev.detent.benchmarks.Trial;
import dev.detent.runtime.Machine;
import java.util.Arrays;
import java.util.Random;
import java.util.function.Supplier;

/** Crowds whose agents are out of step with one another. One input is one agent's tick. */
public final class AgentsWork {
  private static final int AGENTS = 10_000;

  /** Ten seconds, which is longer than any agent's round of states. */
  private static final int LONGEST_HEAD_START = 600;

  private final Counters counters;
  private final Random random = new Random(Script.SEED);

  /** Not a constant, so that the JIT cannot fold it, as it could not in a game. */
  private float frameSeconds;

  private AgentsWork(Counters counters) {
    this.counters = counters;
    frameSeconds = 1 / 60f;
  }

  /** Sentries only, so that the loop calls one class. */
  public static Trial sentries(Contender contender, Counters counters) {
    AgentsWork work = new AgentsWork(counters);
    return work.trial(
        switch (contender) {
          case SWITCH -> work.sentriesByHand();
          case DETENT -> work.detentSentries();
          case GDX_AI -> work.gdxSentries();
          default -> throw contender.cannotExpress("a tick");
        });
  }

  /** Four classes in random order, called through one interface. */
  public static Trial mixed(Contender contender, Counters counters) {
    AgentsWork work = new AgentsWork(counters);
    return work.trial(
        switch (contender) {
          case SWITCH -> work.mixedByHand();
          case DETENT -> work.detentMixed();
          default -> throw contender.cannotExpress("a tick with regions and history");
        });
  }

  /** Makes machines with four timers, which share a body and have been through all their states. */
  public static Supplier<Object> usedSentries() {
    Body body = new Body(new Counters());
    return () -> used(SentryMachine.start(body));
  }

  /** The same for machines with two regions under a deep history. */
  public static Supplier<Object> usedBirds() {
    Body body = new Body(new Counters());
    return () -> used(BirdMachine.start(body));
  }

  /** Runs a machine, so that its size includes whatever it allocates only when first needed. */
  private static Machine<?, ?> used(Machine<?, ?> machine) {
    for (int frame = 0; frame < LONGEST_HEAD_START; frame++) {
      machine.update(1 / 60f);
    }
    return machine;
  }

  private Trial trial(Player player) {
    return new Trial(player, counters, AGENTS);
  }

  // Head starts have loops of their own, or the JIT would learn that the measured loop is short.
  private <T extends Actor> T withHeadStart(T agent) {
    long nanos = Actor.nanos(frameSeconds);
    for (int frames = random.nextInt(LONGEST_HEAD_START); frames > 0; frames--) {
      agent.update(frameSeconds, nanos);
    }
    return agent;
  }

  private <T extends Machine<?, ?>> T machineWithHeadStart(T agent) {
    for (int frames = random.nextInt(LONGEST_HEAD_START); frames > 0; frames--) {
      agent.update(frameSeconds);
    }
    return agent;
  }

  private Player sentriesByHand() {
    SwitchSentry[] agents = new SwitchSentry[AGENTS];
    Arrays.setAll(agents, i -> withHeadStart(new SwitchSentry(counters)));
    return (from, to) -> {
      float seconds = frameSeconds;
      long nanos = Actor.nanos(seconds);
      for (int i = from; i < to; i++) {
        agents[i].update(seconds, nanos);
      }
    };
  }

  private Player detentSentries() {
    SentryMachine[] agents = new SentryMachine[AGENTS];
    Arrays.setAll(agents, i -> machineWithHeadStart(SentryMachine.start(new Body(counters))));
    return (from, to) -> {
      float seconds = frameSeconds;
      for (int i = from; i < to; i++) {
        agents[i].update(seconds);
      }
    };
  }

  private Player gdxSentries() {
    GdxSentry[] agents = new GdxSentry[AGENTS];
    Arrays.setAll(agents, i -> withHeadStart(new GdxSentry(counters)));
    return (from, to) -> {
      float seconds = frameSeconds;
      long nanos = Actor.nanos(seconds);
      for (int i = from; i < to; i++) {
        agents[i].update(seconds, nanos);
      }
    };
  }

  private Player mixedByHand() {
    Actor[] agents = new Actor[AGENTS];
    Arrays.setAll(
        agents,
        i ->
            switch (random.nextInt(4)) {
              case 0 -> withHeadStart(new SwitchSentry(counters));
              case 1 -> withHeadStart(new SwitchTorch(counters));
              case 2 -> withHeadStart(new SwitchMerchant(counters));
              default -> withHeadStart(new SwitchBird(counters));
            });
    return (from, to) -> {
      float seconds = frameSeconds;
      long nanos = Actor.nanos(seconds);
      for (int i = from; i < to; i++) {
        agents[i].update(seconds, nanos);
      }
    };
  }

  private Player detentMixed() {
    Machine<?, ?>[] agents = new Machine<?, ?>[AGENTS];
    Arrays.setAll(
        agents,
        i ->
            switch (random.nextInt(4)) {
              case 0 -> machineWithHeadStart(SentryMachine.start(new Body(counters)));
              case 1 -> machineWithHeadStart(TorchMachine.start(new Body(counters)));
              case 2 -> machineWithHeadStart(MerchantMachine.start(new Body(counters)));
              default -> machineWithHeadStart(BirdMachine.start(new Body(counters)));
            });
    return (from, to) -> {
      float seconds = frameSeconds;
      for (int i = from; i < to; i++) {
        agents[i].update(seconds);
      }
    };
  }
}
