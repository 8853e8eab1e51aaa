package dev.detent.benchmarks;

/** Who is measured. */
public enum Contender {
  SWITCH("hand-written"),
  DETENT("Detent"),
  GDX_AI("gdx-ai"),
  SMC("SMC"),
  STATELESS4J("stateless4j"),
  COLA("COLA"),
  KSTATEMACHINE("KStateMachine"),
  SQUIRREL("squirrel"),
  SPRING("Spring Statemachine");

  private final String title;

  Contender(String title) {
    this.title = title;
  }

  /** The name that reports show. */
  public String title() {
    return title;
  }

  /** Whether this is another library. */
  public boolean isPeer() {
    return this != SWITCH && this != DETENT;
  }

  /** The error for asking this contender to do work that it has no means to express. */
  public IllegalArgumentException cannotExpress(String work) {
    return new IllegalArgumentException(title + " cannot express " + work);
  }
}
