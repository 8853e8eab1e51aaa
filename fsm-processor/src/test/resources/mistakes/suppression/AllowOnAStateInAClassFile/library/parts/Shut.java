package parts;

import dev.detent.annotations.*;

@State(id = 1)
@Allow("dead-end")
public final class Shut {}
