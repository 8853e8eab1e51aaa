import dev.detent.annotations.*;

@StateMachine(persistent = true, states = parts.Shut.class)
final class Door {}
//    ^ warning: [fsm:lost-field] Shut.notes is final, but what is in the builder can change, and a snapshot does not hold it.
//    | Move it to the context. If it may start afresh after a restore, make it transient. (In Shut.notes, which is already compiled.)
