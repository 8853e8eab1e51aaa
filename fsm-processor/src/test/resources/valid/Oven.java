import dev.detent.annotations.After;
import dev.detent.annotations.Defer;
import dev.detent.annotations.History;
import dev.detent.annotations.Never;
import dev.detent.annotations.OnDone;
import dev.detent.annotations.OnEnter;
import dev.detent.annotations.OnEvent;
import dev.detent.annotations.Pop;
import dev.detent.annotations.State;
import dev.detent.annotations.StateMachine;
import dev.detent.annotations.When;
import dev.detent.runtime.Step;
import java.util.concurrent.TimeUnit;

@StateMachine(initial = Oven.Off.class, events = Oven.Event.class, persistent = true)
@Never({Oven.On.Heat.Hot.class, Oven.Paused.class})
@OnEvent(named = "STOP", to = Oven.Off.class)
@SuppressWarnings("fsm:stack-grows")
final class Oven {
  enum Event { START, STOP, PAUSE, RESUME, TURN }

  static boolean warm() { return true; }

  @State(id = 1)
  @OnEvent(named = "START", to = {On.Heat.Cold.class, On.Fan.Slow.class})
  @OnEvent(named = "RESUME", to = On.Was.class)
  static class Off {}

  @State(id = 2, parallel = true)
  @OnEvent(named = "PAUSE", to = Paused.class, push = true)
  @OnDone(to = Off.class)
  static class On {
    @History(id = 3, deep = true, fallback = Heat.Cold.class)
    static class Was {}

    @State(id = 4, initial = Heat.Cold.class)
    static class Heat {
      @State(id = 5)
      @When(guard = "warm", to = Hot.class, polled = true)
      static class Cold {}

      @State(id = 6)
      @After(value = 20, unit = TimeUnit.MINUTES, to = Baked.class)
      static class Hot {
        @After(value = 1, repeat = true) void tick(Step<Event> step) {}
      }

      @State(id = 7, terminal = true)
      static class Baked {}
    }

    @State(id = 8, initial = Fan.Slow.class)
    @OnEvent(named = "TURN", to = Fan.Slow.class, reenter = true)
    static class Fan {
      @State(id = 9)
      @When(in = Heat.Baked.class, to = Still.class)
      static class Slow {
        @OnEnter void hum(Event cause) {}
      }

      @State(id = 10, terminal = true)
      static class Still {}
    }
  }

  @State(id = 11)
  @OnEvent(named = "RESUME", to = Pop.class)
  @Defer(named = {"TURN", "START"})
  static class Paused {}
}
