package dev.detent.processor.release;

import dev.detent.processor.model.EventKind;
import dev.detent.processor.model.EventKind.Form;
import dev.detent.processor.model.State;
import dev.detent.processor.release.Evidence.Grade;
import java.util.List;

/**
 * Finds deferred events that could not be read back. An event is stored under the shortest ending
 * of its qualified name that is its alone, and is read by any such ending.
 */
final class EventChecks {
  private EventChecks() {}

  static void check(Upgrade upgrade, Findings findings) {
    List<EventKind> released = upgrade.released.events().kinds();
    List<EventKind> current = upgrade.current.events().kinds();
    for (EventKind event : released) {
      List<State> keepers =
          upgrade.released.states().stream()
              .filter(state -> state.deferred().stream().anyMatch(kind -> kind.covers(event)))
              .filter(state -> !upgrade.isNodeMigrated(state.index()))
              .toList();
      if (!keepers.isEmpty()) {
        String name = storedName(event, released);
        checkEvent(upgrade, event, name, answeringTo(name, current), keepers, findings);
      }
    }
  }

  private static void checkEvent(
      Upgrade upgrade,
      EventKind event,
      String name,
      List<EventKind> namesakes,
      List<State> keepers,
      Findings findings) {
    boolean isConstant = event.constant() != null;
    if (namesakes.size() == 1 && isConstant == (namesakes.get(0).constant() != null)) {
      return;
    }
    // Under an open type the class may live on although the chart no longer names it.
    boolean mayLiveOn =
        namesakes.isEmpty()
            && upgrade.current.events().kinds().stream()
                .anyMatch(kind -> isOpen(kind) && kind.covers(event));
    if (mayLiveOn && event.form() == Form.OPEN_INTERFACE) {
      return;
    }
    Evidence evidence = Evidence.of(upgrade.storage.findDeferring(event));
    if (evidence.grade() == Grade.OUT_OF_REACH) {
      return;
    }
    String effect;
    String remedy = "Keep it, or map its name with formerEventName";
    if (mayLiveOn) {
      effect = "the chart no longer names it, so the codec reads it only if told of its class";
      remedy = "Keep a handler for it, or admit it with eventType";
    } else if (namesakes.isEmpty()) {
      effect = "it could not be read back: no event is called " + name + " now";
    } else if (namesakes.size() > 1) {
      effect =
          "it could not be read back: " + namesakes.size() + " events are called " + name + " now";
      remedy = "Rename the new one, or map the name with formerEventName";
    } else {
      effect =
          "it could not be read back: "
              + name
              + " is a "
              + (isConstant ? "class" : "constant")
              + " now";
      remedy = "Keep it a " + (isConstant ? "constant" : "class") + ", or write an upgrade";
    }
    findings.add(
        "the event " + name + ", deferred in " + upgrade.releasedName(keepers.get(0).index()),
        new Harm(
            upgrade.current.root().origin().at("events"),
            effect,
            remedy,
            keepers.stream().map(State::id).sorted().toList()),
        Evidence.of(mayLiveOn ? Grade.HARM_UNPROVED : evidence.grade()));
  }

  private static boolean isOpen(EventKind kind) {
    return kind.form() == Form.OPEN_CLASS || kind.form() == Form.OPEN_INTERFACE;
  }

  private static String storedName(EventKind event, List<EventKind> kinds) {
    String whole = qualifiedName(event);
    for (int dot = whole.lastIndexOf('.'); dot >= 0; dot = whole.lastIndexOf('.', dot - 1)) {
      String ending = whole.substring(dot + 1);
      if (answeringTo(ending, kinds).equals(List.of(event))) {
        return ending;
      }
    }
    return whole;
  }

  /** A whole name is its owner's, even where it is also the ending of a longer one. */
  private static List<EventKind> answeringTo(String name, List<EventKind> kinds) {
    List<EventKind> owner = kinds.stream().filter(it -> qualifiedName(it).equals(name)).toList();
    List<EventKind> all =
        kinds.stream().filter(it -> qualifiedName(it).endsWith("." + name)).toList();
    // An interface has no instances of its own, so its name never clashes with that of a class.
    List<EventKind> classes = all.stream().filter(it -> it.form() != Form.OPEN_INTERFACE).toList();
    return !owner.isEmpty() ? owner : classes.isEmpty() ? all : classes;
  }

  private static String qualifiedName(EventKind kind) {
    return kind.type().canonicalName() + (kind.constant() == null ? "" : "." + kind.constant());
  }
}
