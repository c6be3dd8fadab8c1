package dev.landwright.pack.load;

import dev.landwright.source.Position;
import dev.landwright.source.Problems;
import dev.landwright.wording.Suggestions;
import dev.landwright.yaml.Binder;
import dev.landwright.yaml.Node;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Applies what each mod overrides and removes to the catalog beneath it, and keeps account of it. */
final class CatalogChanges {
    static final String OVERRIDE = "override";
    static final String REMOVE = "remove";

    private final Stack stack;
    private final Problems problems;
    private final List<Overriding> overridings;
    private final Map<String, Position> removals;
    /** The last entry that overrode each value, by its dotted path. */
    private final Map<String, Node.Entry> overridden = new LinkedHashMap<>();

    /** It adds to the list and the map. */
    CatalogChanges(Stack stack, List<Overriding> overridings, Map<String, Position> removals, Problems problems) {
        this.stack = stack;
        this.overridings = overridings;
        this.removals = removals;
        this.problems = problems;
    }

    /** {@code type} is null inside a definition, where an override may add keys freely. */
    Node.Mapping override(Node.Mapping base, Node.Mapping changes, @Nullable Class<?> type, String path) {
        Map<String, Node.Entry> result = new LinkedHashMap<>(base.entries());
        changes.entries().forEach((name, change) -> {
            Node.Entry old = result.get(name);
            Node before = old == null ? Node.Mapping.empty(change.value().position()) : old.value();
            boolean isEmptyHeading = old != null && Binder.isAbsent(change.value());
            Position removal = old == null ? removals.get(path + name) : null;
            if ((old == null && type == Map.class)
                    || (removal != null
                            && change.value() instanceof Node.Mapping
                            && !isOfOnePack(removal, change.key().position()))) {
                reportMissing(
                        change.key(),
                        OVERRIDE,
                        base,
                        path,
                        change.key().position().source().isTable()
                                ? " To add one, leave its \"change\" empty."
                                : " To add one, move it out of \"override:\".");
            } else if (before instanceof Node.Mapping inner
                    && (change.value() instanceof Node.Mapping || isEmptyHeading)) {
                Class<?> innerType = type == null ? null : CatalogMerger.divisible(type, name);
                Node.Mapping merged =
                        override(inner, Binder.mapping(change.value(), name, problems), innerType, path + name + ".");
                // Under the mod's key, so that a problem of the whole definition is shown where it can be mended.
                result.put(name, new Node.Entry(change.key(), merged));
            } else {
                Node.Entry rival = overridden.put(path + name, change);
                if (rival != null
                        && isOfOnePack(rival.key().position(), change.key().position())) {
                    problems.add(
                            change.key().position(),
                            path + name + " is already overridden at "
                                    + rival.key().position() + ".");
                }
                Overriding.Setting was = old != null ? setting(old) : removal != null ? removedAt(removal) : null;
                overridings.add(
                        new Overriding(path + name, false, setting(change), was, rival != null || removal != null));
                if (old != null && old.value() instanceof Node.Mapping) {
                    noteLost(path + name + ".", setting(change));
                }
                result.put(name, change);
            }
        });
        return new Node.Mapping(Collections.unmodifiableMap(result), base.position());
    }

    Node.Mapping remove(Node.Mapping base, Node listed, String path) {
        Map<String, Node.Entry> result = new LinkedHashMap<>(base.entries());
        if (listed instanceof Node.Mapping sections) {
            sections.entries().forEach((name, inner) -> {
                Node.Entry old = result.get(name);
                if (old == null) {
                    if (!isRemovedByAnother(path, inner.key())) {
                        reportMissing(inner.key(), REMOVE + " from", base, path, "");
                    }
                } else if (!path.isEmpty() && Binder.isAbsent(inner.value())) {
                    problems.add(
                            inner.key().position(),
                            "This removes nothing. To remove " + name + ", write it as an item of a list: [" + name
                                    + "].");
                } else if (old.value() instanceof Node.Mapping section) {
                    result.put(name, new Node.Entry(old.key(), remove(section, inner.value(), path + name + ".")));
                } else {
                    problems.add(
                            inner.key().position(),
                            "A value or a list is replaced whole. Give the new " + name + " under \"override:\".");
                }
            });
        } else {
            for (Node.Scalar name : CatalogMerger.names(listed, problems)) {
                if (result.remove(name.text()) != null) {
                    removals.put(path + name.text(), name.position());
                    noteLost(path + name.text() + ".", removedAt(name.position()));
                } else if (!isRemovedByAnother(path, name)) {
                    reportMissing(name, REMOVE, base, path, "");
                }
            }
        }
        return new Node.Mapping(Collections.unmodifiableMap(result), base.position());
    }

    /** Two mods that remove one thing agree. */
    private boolean isRemovedByAnother(String path, Node.Scalar name) {
        Position removal = removals.get(path + name.text());
        return removal != null && !isOfOnePack(removal, name.position());
    }

    /** What earlier mods set at or beneath the path goes with it. */
    private void noteLost(String path, Overriding.Setting now) {
        overridden.entrySet().removeIf(earlier -> {
            boolean lost = (earlier.getKey() + ".").startsWith(path)
                    && !setting(earlier.getValue()).pack().equals(now.pack());
            if (lost) {
                overridings.add(new Overriding(earlier.getKey(), false, now, setting(earlier.getValue()), true));
            }
            return lost;
        });
    }

    private boolean isOfOnePack(Position one, Position other) {
        return stack.indexOf(one) == stack.indexOf(other);
    }

    private Overriding.Setting setting(Node.Entry entry) {
        return Overriding.Setting.of(stack, entry.key().position(), entry.value());
    }

    private Overriding.Setting removedAt(Position removal) {
        return Overriding.Setting.of(stack, removal, Overriding.REMOVED);
    }

    /** {@code advice} is for a name that is not like any that the base has. */
    private void reportMissing(Node.Scalar name, String action, Node.Mapping base, String path, String advice) {
        Position removal = removals.get(path + name.text());
        String hint = Suggestions.hint(name.text(), base.entries().keySet());
        problems.add(
                name.position(),
                removal != null
                        ? "\"" + name.text() + "\" is already removed at " + removal + "."
                                + (isOfOnePack(removal, name.position()) ? "" : Overriding.advice(stack, removal))
                        : "The base pack has no \"" + name.text() + "\" here to " + action + "."
                                + (hint.isEmpty() ? advice : hint));
    }
}
