package tower;

@StateMachine(
    initial = Lift.Running.class,
    events = Lift.Signal.class,
    context = Lift.Shaft.class,
    persistent = true,
    switchable = true)
class Lift {
  interface Signal {}

  enum Button implements Signal { UP, STOP }

  record Alarm() implements Signal {}

  @Internal
  record Arrived() implements Signal {}

  interface Fire {
    record Alarm() implements Signal {}
  }

  static class Shaft {
    boolean clear() { return true; }
  }

  @State(id = 1, parallel = true, formerIds = {31, 30})
  @OnEvent(value = {Alarm.class, Fire.Alarm.class}, to = Halted.class, push = true)
  @OnDone(to = Retired.class)
  static class Running {
    @History(id = 20, deep = true)
    static class Last {}

    @State(id = 2, initial = Cabin.Waiting.class)
    static class Cabin {
      @History(id = 21, fallback = Moving.class)
      static class Before {}

      @State(id = 3)
      @OnEvent(value = Button.class, guard = "clear", in = Door.关着.class, to = Moving.class)
      @OnEvent(value = Button.class, guard = "!clear", actions = "beep")
      @Reject(Arrived.class)
      static class Waiting {
        static void beep() {}
      }

      @State(id = 4, name = "UNDER_WAY")
      @OnEvent(value = Arrived.class, to = Waiting.class, order = -1)
      @Defer(Button.class)
      static class Moving {
        java.time.Duration trip() { return java.time.Duration.ZERO; }

        @After(delay = "trip", repeat = true)
        @Raises(Arrived.class)
        void report(Step<Signal> step) {}

        @OnEnter
        void start(Step<Signal> step) {}

        @OnUpdate
        @Raises({})
        void move(Step<Signal> step) {}
      }

      @State(id = 5, terminal = true)
      static class Parked {}
    }

    @State(id = 6, initial = Door.关着.class)
    @When(guard = "clear", polled = true, to = Door.关着.class, reenter = true)
    static class Door {
      @State(id = 7)
      @After(id = "night, day = 24 h", value = 1500, to = Locked.class)
      static class 关着 {}

      @State(id = 8, terminal = true)
      static class Locked {}
    }
  }

  @State(id = 9)
  @When(guard = "clear", to = Pop.class)
  @OnEvent(value = Signal.class, to = Running.Last.class)
  static class Halted {}

  @State(id = 10, terminal = true)
  static class Retired {}
}
