package dev.detent.processor.release;

import static com.google.common.truth.Truth.assertWithMessage;

/** The released machines that the gate's tests edit. */
final class Samples {
  static final String CLAIM =
      """
      @StateMachine(initial = Claim.Filed.class, events = Claim.Event.class, persistent = true)
      class Claim {
        enum Event { REVIEW, APPROVE, REJECT, NOTE }

        @State(id = 1)
        @OnEvent(named = "REVIEW", to = Reviewing.class)
        @After(value = 1000, to = Rejected.class)
        static class Filed {}

        @State(id = 2)
        @OnEvent(named = "APPROVE", to = Approved.class)
        @OnEvent(named = "REJECT", to = Rejected.class)
        @Defer(named = "NOTE")
        static class Reviewing {}

        @State(id = 3, terminal = true) static class Approved {}
        @State(id = 4, terminal = true) static class Rejected {}
      }
      """;

  static final String PLAYER =
      """
      @StateMachine(initial = Player.On.class, events = Player.Event.class, persistent = true)
      class Player {
        enum Event { NEXT, POWER, HELP }

        @State(id = 1, initial = On.Radio.class)
        @OnEvent(named = "POWER", to = Off.class)
        @OnEvent(named = "HELP", to = Help.class, push = true)
        static class On {
          @History(id = 9) static class Last {}

          @State(id = 2) @OnEvent(named = "NEXT", to = Disc.class) static class Radio {}

          @State(id = 3) @OnEvent(named = "NEXT", to = Radio.class)
          static class Disc {
            @State(id = 4) static class Spinning {}
          }
        }

        @State(id = 5) @OnEvent(named = "POWER", to = On.Last.class) static class Off {}
        @State(id = 6) @OnEvent(named = "HELP", to = Pop.class) static class Help {}
      }
      """;

  /** Work ends once both regions have, and the second waits for the first. */
  static final String JOB =
      """
      @StateMachine(initial = Job.Work.class, events = Job.Event.class, persistent = true)
      class Job {
        enum Event { PAY, PACK /* events */ }

        @State(id = 1, parallel = true) @OnDone(to = Done.class)
        static class Work {
          @State(id = 2, initial = Money.Owed.class)
          static class Money {
            @State(id = 3) @OnEvent(named = "PAY", to = Paid.class) static class Owed {}
            @State(id = 4, terminal = true) static class Paid {}
          }

          @State(id = 5, initial = Goods.Loose.class)
          static class Goods {
            @State(id = 6) @OnEvent(named = "PACK", to = Packed.class) static class Loose {}
            @State(id = 7, terminal = true) static class Packed {}
          }
          /* regions */
        }

        @State(id = 8, terminal = true) static class Done {}
      }
      """;

  private Samples() {}

  /** Replaces texts, given in pairs. Each must be there. */
  static String edit(String source, String... pairs) {
    String edited = source;
    for (int i = 0; i < pairs.length; i += 2) {
      assertWithMessage("the text to replace").that(edited).contains(pairs[i]);
      edited = edited.replace(pairs[i], pairs[i + 1]);
    }
    return edited;
  }

  static String migrated(String source, String ids) {
    return "@Migrated(release = \"1.4\", ids = {" + ids + "}) " + source;
  }
}
