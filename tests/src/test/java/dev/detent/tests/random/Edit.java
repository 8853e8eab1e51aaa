package dev.detent.tests.random;

import dev.detent.runtime.Chart.Kind;
import dev.detent.runtime.Chart.Trigger;
import dev.detent.tests.random.Revision.Part;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Predicate;

/** What users do to a chart between two releases. */
enum Edit {
  REMOVE,
  MERGE,
  ADD_CHILD,
  WRAP,
  MOVE,
  CHANGE_KIND,
  RENAME,
  RENUMBER,
  SWAP_IDS,
  CHANGE_HISTORY,
  CHANGE_TIMER,
  REMOVE_TRANSITION,
  REMOVE_WAYS_OUT,
  RETARGET,
  GAIN_DATA,
  LOSE_DATA,
  CHANGE_TIMED;

  /** Returns false if the chart has nothing that this edit applies to. */
  boolean apply(Revision revision, Dice dice) {
    Editor editor = new Editor(revision, dice);
    return switch (this) {
      case REMOVE -> editor.state(editor::hasSibling, editor::remove);
      case MERGE -> editor.state(editor::hasSibling, editor::merge);
      case ADD_CHILD -> editor.part(part -> !part.isHistory(), editor::addChild);
      case WRAP -> editor.state(part -> true, editor::wrap);
      case MOVE -> editor.state(editor::hasSibling, editor::move);
      case CHANGE_KIND -> editor.part(part -> !part.isHistory(), editor::changeKind);
      case RENAME -> editor.state(part -> true, part -> part.name = "Renamed" + part.id);
      case RENUMBER -> editor.state(part -> true, editor::renumber);
      case SWAP_IDS -> editor.state(part -> true, editor::swapIds);
      case CHANGE_HISTORY -> editor.part(Part::isHistory, editor::changeHistory);
      case CHANGE_TIMER -> editor.edge(edge -> edge.trigger == Trigger.AFTER, editor::changeTimer);
      case REMOVE_TRANSITION ->
          editor.edge(edge -> !edge.targets.isEmpty(), revision.edges::remove);
      case REMOVE_WAYS_OUT ->
          editor.state(
              part -> part.original != null && part.kind == Kind.LEAF, editor::removeWaysOut);
      case RETARGET -> editor.edge(edge -> !edge.targets.isEmpty(), editor::retarget);
      case GAIN_DATA -> editor.state(editor::canGainData, editor::gainData);
      case LOSE_DATA -> editor.state(part -> part.data, part -> part.data = false);
      case CHANGE_TIMED -> editor.state(part -> true, part -> part.timed = !part.timed);
    };
  }

  private record Editor(Revision revision, Dice dice) {
    boolean part(Predicate<Part> suits, Consumer<Part> change) {
      return changeOne(revision.parts, suits, change);
    }

    boolean state(Predicate<Part> suits, Consumer<Part> change) {
      return part(part -> part.parent != null && !part.isHistory() && suits.test(part), change);
    }

    boolean edge(Predicate<Edge> suits, Consumer<Edge> change) {
      return changeOne(revision.edges, suits, change);
    }

    private <T> boolean changeOne(List<T> all, Predicate<T> suits, Consumer<T> change) {
      List<T> choices = all.stream().filter(suits).toList();
      if (!choices.isEmpty()) {
        change.accept(dice.pick(choices));
      }
      return !choices.isEmpty();
    }

    boolean hasSibling(Part state) {
      return revision.parts.stream()
          .anyMatch(other -> other != state && other.parent == state.parent && !other.isHistory());
    }

    void remove(Part removed) {
      revision.parts.removeIf(part -> part.isWithin(removed));
    }

    void merge(Part merged) {
      boolean nearby = dice.percent(70);
      state(
          heir -> !heir.isWithin(merged) && (!nearby || heir.parent == merged.parent),
          heir -> {
            for (Part part : revision.parts) {
              if (part.isWithin(merged) && !part.isHistory()) {
                heir.formerIds.add(part.id);
                heir.formerIds.addAll(part.formerIds);
                revision.heirs.put(part.original, heir);
              }
            }
            remove(merged);
          });
    }

    /** Adds a leaf, adds a region, or splits a leaf, with or without handing its id down. */
    void addChild(Part parent) {
      Part child = revision.add(Kind.LEAF, parent);
      if (parent.isLeaf()) {
        parent.kind = Kind.COMPOSITE;
        if (dice.percent(50)) {
          child.formerIds.add(parent.id);
          parent.id = revision.freshId();
        }
      }
    }

    void wrap(Part state) {
      state.parent = revision.add(Kind.COMPOSITE, state.parent);
    }

    void move(Part state) {
      part(
          other -> !other.isLeaf() && !other.isHistory() && !other.isWithin(state),
          other -> state.parent = other);
    }

    void changeKind(Part state) {
      state.kind =
          switch (state.kind) {
            case LEAF -> Kind.TERMINAL;
            case TERMINAL -> Kind.LEAF;
            case PARALLEL -> Kind.COMPOSITE;
            default -> Kind.PARALLEL;
          };
    }

    void renumber(Part state) {
      if (dice.percent(60)) {
        state.formerIds.add(state.id);
      }
      state.id = revision.freshId();
    }

    void swapIds(Part state) {
      state(
          other -> other != state,
          other -> {
            int id = state.id;
            state.id = other.id;
            other.id = id;
          });
    }

    void changeHistory(Part history) {
      if (dice.percent(35)) {
        remove(history);
      } else {
        history.kind = history.kind == Kind.DEEP_HISTORY ? Kind.SHALLOW_HISTORY : Kind.DEEP_HISTORY;
      }
    }

    void changeTimer(Edge timer) {
      if (dice.percent(20)) {
        revision.edges.remove(timer);
      }
      if (dice.percent(55)) {
        timer.delay = null;
        timer.millis = 100L * (1 + dice.below(5));
      }
      if (dice.percent(55)) {
        timer.actions.add(
            0, new Call("added" + revision.freshId(), timer.source, true, false, null));
      }
      if (dice.percent(30)) {
        timer.order += 10; // The id of a random timer follows from its order and its delay.
      }
    }

    /** Timers stay, because their loss would be refused before anything could get stuck. */
    void removeWaysOut(Part leaf) {
      revision.edges.removeIf(
          edge -> edge.trigger != Trigger.AFTER && leaf.original.isWithin(edge.source));
    }

    void retarget(Edge edge) {
      state(
          part -> part.original != null,
          part -> {
            edge.targets = List.of(part.original);
            edge.returned = edge.returned.isEmpty() ? List.of() : edge.targets;
          });
    }

    boolean canGainData(Part state) {
      return !state.data
          && state.original != null
          && state.parent.kind == Kind.COMPOSITE
          && !state.original.parent.initial.contains(state.original);
    }

    /**
     * The transitions to the state return it, or are dropped, so that it may now be unreachable.
     */
    void gainData(Part state) {
      state.data = true;
      for (Edge edge : List.copyOf(revision.edges)) {
        if (edge.targets.equals(List.of(state.original)) && dice.percent(70)) {
          edge.returned = edge.targets;
          edge.onMethod = true;
          edge.actions.add(new Call("make" + revision.freshId(), edge.source, true, false, null));
        } else if (edge.targets.stream().anyMatch(target -> target.isWithin(state.original))) {
          revision.edges.remove(edge);
        }
      }
    }
  }
}
