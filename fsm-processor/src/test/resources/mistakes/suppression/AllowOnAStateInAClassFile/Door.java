import dev.detent.annotations.*;

@StateMachine(states = parts.Shut.class)
final class Door {}
