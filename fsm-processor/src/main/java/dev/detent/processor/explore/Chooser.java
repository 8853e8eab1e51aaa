package dev.detent.processor.explore;

import dev.detent.processor.explore.Configuration.Frame;
import dev.detent.processor.model.EventKind;
import dev.detent.processor.model.State;
import dev.detent.processor.model.Transition;
import dev.detent.processor.model.Tree;
import dev.detent.processor.model.Trigger;
import dev.detent.processor.resolve.Choice;
import dev.detent.processor.resolve.ResolvedChart;
import dev.detent.processor.rules.Domain;
import dev.detent.processor.rules.ExitSets;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Lists all that a selection can come to, with each guard method giving either answer. */
final class Chooser {
  private static final int MOST_OPTIONS = 4096;

  private final ResolvedChart chart;
  private final Tree tree;
  private boolean truncated;

  Chooser(ResolvedChart chart) {
    this.chart = chart;
    this.tree = chart.tree();
  }

  /** Whether some selection had too many options to list. */
  boolean isTruncated() {
    return truncated;
  }

  /** The options when each active leaf looks outwards. */
  List<Option> select(Configuration now, Trigger trigger, @Nullable EventKind event) {
    List<Option> options = List.of(Option.NOTHING);
    for (int leaf : now.active().stream().filter(tree::isLeaf).toArray()) {
      List<Option> extended = new ArrayList<>();
      for (Option option : options) {
        walk(now, leaf, trigger, event, option, extended);
      }
      truncated |= extended.size() > MOST_OPTIONS;
      options = extended.subList(0, Math.min(extended.size(), MOST_OPTIONS));
    }
    return options;
  }

  /** The options among some choices alone. */
  List<Option> among(Configuration now, List<Choice> choices) {
    List<Option> options = new ArrayList<>();
    Option untaken = attempt(now, choices, null, Option.NOTHING, options);
    if (untaken != null) {
      options.add(untaken);
    }
    return options;
  }

  private void walk(
      Configuration now,
      int leaf,
      Trigger trigger,
      @Nullable EventKind event,
      Option before,
      List<Option> results) {
    Option option = before;
    for (int state = leaf;
        state >= Tree.ROOT && !option.asked().contains(state);
        state = tree.parent(state)) {
      // Only a state that spans several lanes can be reached again.
      option =
          attempt(
              now,
              chart.choices(state, trigger),
              event,
              tree.width(state) > 1 ? option.asking(state) : option,
              results);
      if (option == null) {
        return;
      }
      State node = chart.node(state);
      if (event != null && node.deferred().stream().anyMatch(kind -> kind.covers(event))) {
        option = option.deferring();
        break;
      }
      if (event != null && node.rejected().stream().anyMatch(kind -> kind.covers(event))) {
        break;
      }
    }
    results.add(option);
  }

  /**
   * Adds an option for each way that a choice is taken. Returns the one in which none is, if that
   * can happen.
   */
  private @Nullable Option attempt(
      Configuration now,
      List<Choice> choices,
      @Nullable EventKind event,
      Option before,
      List<Option> results) {
    Option option = before;
    for (Choice choice : choices) {
      if (!choice.takes(event)) {
        continue;
      }
      boolean sure = choice.transition().guard() == null || choice.opposite() != null;
      for (Transition transition : choice.transitions()) {
        List<Pick> picks = picks(now, transition);
        boolean maybeEmptyStack = transition.pop() && newest(now, transition) == null;
        sure &= !picks.isEmpty() && !maybeEmptyStack;
        if (!picks.isEmpty() && transition.guard() != null) {
          option = option.assuming("the guard \"" + transition.guard().call().name() + "\"");
        }
        if (!picks.isEmpty() && maybeEmptyStack) {
          option = option.assuming("what lies deep in the stack");
        }
        for (Pick pick : picks) {
          results.add(option.with(withoutConflicts(option.picks(), pick)));
        }
      }
      if (sure) {
        return null;
      }
    }
    return option;
  }

  /** Empty if the transition is disabled whatever its guard says. */
  private List<Pick> picks(Configuration now, Transition transition) {
    if (!transition.in().stream().allMatch(now.active()::get)) {
      return List.of();
    }
    if (transition.isTargetless()) {
      return List.of(new Pick(transition, Domain.NOTHING, List.of(), null));
    }
    if (!transition.pop()) {
      return pick(now, transition, transition.targets(), null).toList();
    }
    Frame newest = newest(now, transition);
    Stream<Frame> frames =
        newest != null
            ? Stream.of(newest)
            : now.buried().stream()
                .filter(frame -> tree.contains(frame.container(), transition.source()))
                .sorted(Comparator.comparing(Frame::toString));
    return frames.flatMap(frame -> pick(now, transition, frame.leaves(), frame)).toList();
  }

  private @Nullable Frame newest(Configuration now, Transition pop) {
    return now.stack().stream()
        .filter(frame -> tree.contains(frame.container(), pop.source()))
        .reduce((older, newer) -> newer)
        .orElse(null);
  }

  private Stream<Pick> pick(
      Configuration now, Transition transition, List<Integer> targets, @Nullable Frame popped) {
    List<Integer> resolved = resolve(now, targets);
    boolean rests =
        transition.trigger().isEventless()
            && !transition.reenter()
            && ExitSets.descends(tree, transition.source(), resolved)
            && resolved.stream().allMatch(now.active()::get);
    return rests
        ? Stream.empty()
        : Stream.of(
            new Pick(
                transition,
                ExitSets.domain(tree, transition.source(), resolved, transition.reenter()),
                targets,
                popped));
  }

  private List<Integer> resolve(Configuration now, List<Integer> targets) {
    return targets.stream()
        .flatMap(
            target ->
                tree.isHistory(target)
                    ? resolve(now, now.history().getOrDefault(target, chart.fallback(target)))
                        .stream()
                    : Stream.of(target))
        .toList();
  }

  /**
   * The earlier pick wins a conflict, unless the later one starts at a descendant of its source.
   */
  private List<Pick> withoutConflicts(List<Pick> earlier, Pick pick) {
    List<Pick> kept = new ArrayList<>();
    for (Pick other : earlier) {
      if ((other.domain().lanes() & pick.domain().lanes()) == 0) {
        kept.add(other);
      } else if (!tree.isBelow(source(pick), source(other))) {
        return earlier;
      }
    }
    kept.add(pick);
    return kept;
  }

  private static int source(Pick pick) {
    return Objects.requireNonNull(pick.transition()).source();
  }

  /** One way that a selection can go. */
  record Option(List<Pick> picks, List<Integer> asked, List<String> assumed, boolean deferred) {
    static final Option NOTHING = new Option(List.of(), List.of(), List.of(), false);

    Option with(List<Pick> others) {
      return new Option(others, asked, assumed, deferred);
    }

    Option asking(int state) {
      return new Option(
          picks, Stream.concat(asked.stream(), Stream.of(state)).toList(), assumed, deferred);
    }

    Option assuming(String doubt) {
      return assumed.contains(doubt)
          ? this
          : new Option(
              picks, asked, Stream.concat(assumed.stream(), Stream.of(doubt)).toList(), deferred);
    }

    Option deferring() {
      return new Option(picks, asked, assumed, true);
    }
  }
}
