package parts;

import dev.detent.annotations.*;

@State(id = 2)
@Include(value = Wait.class, idOffset = 10)
@OnDone(to = Retry.Trying.class)
public final class Pause {}
