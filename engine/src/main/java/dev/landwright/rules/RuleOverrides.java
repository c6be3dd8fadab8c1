package dev.landwright.rules;

import static java.util.Objects.requireNonNull;

import dev.landwright.pack.load.Overriding;
import dev.landwright.pack.load.RuleChanges;
import dev.landwright.pack.load.Stack;
import dev.landwright.problem.ProblemException;
import dev.landwright.source.Position;
import dev.landwright.source.Problems;
import dev.landwright.wording.Suggestions;
import dev.landwright.yaml.Node;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Applies what each mod removes, replaces and retunes to the rules beneath it, and keeps account of it. */
final class RuleOverrides {
    private static final String WHOLE = "its own rule";

    private record Said(Position at, String value) {}

    private final Stack stack;
    private final Map<String, WrittenRule> byName;
    private final Map<String, WrittenRule> extensible;
    private final Problems problems;
    private final List<Overriding> made = new ArrayList<>();
    private final Map<String, Said> dropped = new HashMap<>();
    /** By the rule's name, then by where the comparison stands. */
    private final Map<String, Map<Position, Said>> retuned = new HashMap<>();

    RuleOverrides(
            Stack stack, Map<String, WrittenRule> byName, Map<String, WrittenRule> extensible, Problems problems) {
        this.stack = stack;
        this.byName = byName;
        this.extensible = extensible;
        this.problems = problems;
    }

    List<Overriding> made() {
        return List.copyOf(made);
    }

    /** {@code agreeing} names the rules whose replacements keep all that earlier mods did to them. */
    void apply(RuleChanges changes, Set<String> agreeing) {
        agreeing.forEach(retuned::remove);
        agreeing.forEach(dropped::remove);
        changes.removed().forEach(name -> drop(name, Overriding.REMOVED));
        changes.overridden().forEach(name -> drop(name, WHOLE));
        for (RuleChanges.Threshold threshold : changes.thresholds()) {
            try {
                retune(threshold);
            } catch (ProblemException fault) {
                problems.addAll(fault.problems());
            }
        }
    }

    private void drop(Node.Scalar name, String value) {
        Said now = new Said(name.position(), value);
        WrittenRule old = byName.remove(name.text());
        Said earlier = dropped.put(name.text(), now);
        if (old == null && (earlier == null || isOfOnePack(earlier, now))) {
            reportMissing(name);
            return;
        }
        if (old != null) {
            note(name, now, new Said(old.own().position(), "the rule"), earlier != null);
        } else if (value.equals(WHOLE) && name.position().source().isTable()) {
            // A row is a copy with edited cells, so it is no wish to have the rule back.
            reportGone(name, requireNonNull(earlier));
        } else if (value.equals(WHOLE)) {
            note(name, now, requireNonNull(earlier), true);
        }
        retuned.getOrDefault(name.text(), Map.of()).values().forEach(lost -> note(name, now, lost, true));
        retuned.remove(name.text());
    }

    private void retune(RuleChanges.Threshold threshold) {
        Node.Scalar name = threshold.rule();
        WrittenRule old = byName.get(name.text());
        Said removal = dropped.get(name.text());
        if (old == null) {
            if (removal == null) {
                reportMissing(name);
            } else {
                reportGone(name, removal);
            }
            return;
        }
        Thresholds.Change change = Thresholds.find(old.own(), threshold.comparison());
        Said now = new Said(threshold.comparison().position(), change.now().toString());
        Position where = change.was().right().position();
        Said earlier = retuned.computeIfAbsent(name.text(), first -> new LinkedHashMap<>())
                .put(where, now);
        if (earlier != null && isOfOnePack(earlier, now)) {
            problems.add(now.at(), "This threshold is already overridden at " + earlier.at() + ".");
            return;
        }
        note(
                name,
                now,
                earlier != null ? earlier : new Said(where, change.was().toString()),
                earlier != null || removal != null);
        WrittenRule changed =
                new WrittenRule(change.appliedTo(old.own()), old.parent(), old.enabled(), old.size(), old.whole());
        byName.put(name.text(), changed);
        extensible.put(name.text(), changed);
    }

    private void reportGone(Node.Scalar name, Said removal) {
        problems.add(
                name.position(),
                "This rule is already removed or replaced at " + removal.at() + "."
                        + (isOfOnePack(removal, new Said(name.position(), ""))
                                ? ""
                                : Overriding.advice(stack, removal.at())));
    }

    private boolean isOfOnePack(Said one, Said other) {
        return stack.indexOf(one.at()) == stack.indexOf(other.at());
    }

    private void note(Node.Scalar name, Said now, Said was, boolean contested) {
        made.add(new Overriding(
                name.text(),
                true,
                Overriding.Setting.of(stack, now.at(), now.value()),
                Overriding.Setting.of(stack, was.at(), was.value()),
                contested));
    }

    private void reportMissing(Node.Scalar name) {
        problems.add(
                name.position(),
                "The base pack has no rule \"" + name.text() + "\"."
                        + (problems.isCrowded() ? "" : Suggestions.hint(name.text(), byName.keySet())));
    }
}
