package dev.detent.processor.model;

/** What sets a transition off. */
public enum Trigger {
  EVENT("OnEvent"),
  WHEN("When"),
  POLLED("When"),
  AFTER("After"),
  DONE("OnDone"),
  ERROR("OnError");

  private final String annotation;

  Trigger(String annotation) {
    this.annotation = annotation;
  }

  /** The simple name of the annotation. */
  public String annotation() {
    return annotation;
  }

  public boolean isEventless() {
    return this == WHEN || this == POLLED;
  }
}
