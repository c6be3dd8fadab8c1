package dev.landwright.diff;

import static com.google.common.collect.ImmutableSet.toImmutableSet;
import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import com.google.common.collect.ImmutableSet;
import com.google.common.collect.Lists;
import com.google.common.collect.Maps;
import com.google.common.collect.Sets;
import dev.landwright.Landwright;
import dev.landwright.check.RarityCheck;
import dev.landwright.engine.Engine;
import dev.landwright.expression.Formula;
import dev.landwright.pack.Parameter;
import dev.landwright.pack.catalog.Catalog;
import dev.landwright.pack.catalog.Count;
import dev.landwright.pack.catalog.FeatureTemplate;
import dev.landwright.rules.Rule;
import dev.landwright.wording.Numbers;
import dev.landwright.yaml.Datum;
import dev.landwright.yaml.Key;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Compares what two packs mean. Comments, layout, and the file that something stands in make no difference. */
public final class Edits {
    private static final String UNSET = "unset";

    private final List<Edit> edits = new ArrayList<>();

    private Edits() {}

    /** Definitions in the order of the catalog's sections and then of their ids; then rules, by name. */
    public static List<Edit> between(Landwright older, Landwright newer) {
        Engine before = Engine.of(older);
        Engine after = Engine.of(newer);
        Edits found = new Edits();
        for (Parameter now : after.pack().parameters()) {
            before.pack().parameters().stream()
                    .filter(old -> old.id().equals(now.id()) && old.value() != now.value())
                    .forEach(old -> found.edits.add(new Edit(Edit.Kind.CHANGED, now.id(), old.chosen(), now.chosen())));
        }
        Map<String, Object> was = sectionsOf(before.pack().catalog());
        Map<String, Object> is = sectionsOf(after.pack().catalog());

        found.compare("", was, is);
        after.pack().catalog().templates().forEach(found::noteOverruledRarity);
        found.compareRules(
                Maps.uniqueIndex(before.rules().rules(), Rule::name),
                Maps.uniqueIndex(after.rules().rules(), Rule::name));
        return List.copyOf(found.edits);
    }

    private void noteOverruledRarity(FeatureTemplate template) {
        String subject = "features." + template.id() + ".rarity";
        edits.replaceAll(edit -> edit.subject().equals(subject)
                ? new Edit(
                        edit.kind(),
                        subject,
                        edit.before(),
                        edit.after(),
                        String.join(" ", RarityCheck.overruling(template).values()))
                : edit);
    }

    /** Without the manifest, and the facts that only stand for parameters. */
    private static Map<String, Object> sectionsOf(Catalog catalog) {
        Map<String, Object> sections = parts(catalog);
        sections.remove("pack");
        sections.put(
                "facts",
                Maps.filterKeys(catalog.facts(), id -> !catalog.parameters().containsKey(id)));
        return sections;
    }

    private void compare(String prefix, Map<String, Object> before, Map<String, Object> after) {
        for (String name : Sets.union(before.keySet(), after.keySet())) {
            Object was = before.get(name);
            Object is = after.get(name);
            if (Objects.equals(was, is)) {
                continue;
            }
            if (hasParts(was) && hasParts(is)) {
                compare(prefix + name + ".", parts(requireNonNull(was)), parts(requireNonNull(is)));
            } else if (hasParts(was) || hasParts(is)) {
                edits.add(new Edit(was == null ? Edit.Kind.ADDED : Edit.Kind.REMOVED, prefix + name, "", ""));
            } else if (prefix.startsWith("byHand.") && name.equals("edits")) {
                compareLines(prefix + name, (List<?>) requireNonNull(was), (List<?>) requireNonNull(is));
            } else if (!text(was).equals(text(is))) {
                edits.add(new Edit(Edit.Kind.CHANGED, prefix + name, text(was), text(is)));
            }
        }
    }

    /** A line is added or removed whole, since a list of hand edits is too long to show twice. */
    private void compareLines(String subject, List<?> before, List<?> after) {
        List<String> was = Lists.transform(before, Edits::written);
        List<String> is = Lists.transform(after, Edits::written);
        int earlier = edits.size();
        Sets.difference(ImmutableSet.copyOf(was), Set.copyOf(is))
                .forEach(line -> edits.add(new Edit(Edit.Kind.REMOVED, subject + " " + line, "", "")));
        Sets.difference(ImmutableSet.copyOf(is), Set.copyOf(was))
                .forEach(line -> edits.add(new Edit(Edit.Kind.ADDED, subject + " " + line, "", "")));
        if (edits.size() == earlier && !was.equals(is)) {
            edits.add(new Edit(Edit.Kind.CHANGED, subject, "one order", "another"));
        }
    }

    /** Without the keys that say nothing. */
    private static String written(Object line) {
        Map<String, Key> keys = Key.writtenIn(line.getClass());
        return Maps.filterEntries(
                        Maps.transformValues(parts(line), Edits::text),
                        key -> !List.of("[]", "{}").contains(key.getValue())
                                && !key.getValue()
                                        .equals(requireNonNull(keys.get(key.getKey()))
                                                .fallback()))
                .toString();
    }

    private static boolean hasParts(@Nullable Object value) {
        return value instanceof Map
                || (value instanceof Record
                        && !(value instanceof Formula || value instanceof Datum || value instanceof Count));
    }

    /** The entries of a map, or the keys of a record that have a value. */
    private static Map<String, Object> parts(Object whole) {
        if (whole instanceof Map<?, ?> map) {
            Map<String, Object> entries = new TreeMap<>();
            map.forEach((key, value) -> entries.put(key.toString(), value));
            return entries;
        }
        Map<String, Object> keys = new LinkedHashMap<>();
        Key.writtenIn(whole.getClass())
                .forEach((name, key) ->
                        Optional.ofNullable(key.valueIn(whole)).ifPresent(value -> keys.put(name, value)));
        return keys;
    }

    private static String text(@Nullable Object value) {
        if (value instanceof Double number) {
            return Numbers.exact(number);
        }
        if (value instanceof List<?> list) {
            return list.stream().map(Edits::text).collect(joining(", ", "[", "]"));
        }
        return value == null
                ? UNSET
                : hasParts(value)
                        ? Maps.transformValues(parts(value), Edits::text).toString()
                        : value.toString();
    }

    private void compareRules(Map<String, Rule> before, Map<String, Rule> after) {
        for (String name : new TreeSet<>(Sets.union(before.keySet(), after.keySet()))) {
            Rule was = before.get(name);
            Rule is = after.get(name);
            String subject = "rule \"" + name + "\"";
            if (was == null || is == null) {
                edits.add(new Edit(was == null ? Edit.Kind.ADDED : Edit.Kind.REMOVED, subject, "", ""));
            } else if (!clauses(was).equals(clauses(is))) {
                edits.add(new Edit(Edit.Kind.CHANGED, subject, onlyIn(was, is), onlyIn(is, was)));
            }
        }
    }

    private static String onlyIn(Rule rule, Rule other) {
        Set<String> own = Sets.difference(clauses(rule), clauses(other));
        return own.isEmpty() ? "nothing" : String.join(", ", own);
    }

    private static Set<String> clauses(Rule rule) {
        return Stream.of(
                        rule.subject().constraints(),
                        rule.conditions().subList(1, rule.conditions().size()),
                        rule.actions())
                .flatMap(List::stream)
                .map(Object::toString)
                .collect(toImmutableSet());
    }
}
