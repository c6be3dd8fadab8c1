package dev.landwright.diff;

import static java.util.stream.Collectors.joining;

import com.google.common.collect.Lists;
import dev.landwright.text.TextTable;
import dev.landwright.wording.Numbers;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A comparison of two packs for the terminal. */
public final class DiffText {
    private static final int MOST_EDITS = 40;
    private static final int MOST_GROUPS = 10;
    private static final int MOST_EXAMPLES = 3;

    private DiffText() {}

    public static String of(PackDiff diff) {
        StringBuilder text =
                new StringBuilder(diff.edits().isEmpty() ? "The two packs define the same things.\n" : "Edits:\n");
        text.append(lines(Lists.transform(diff.edits(), DiffText::edit), MOST_EDITS));
        diff.worlds().forEach(world -> text.append("\n").append(world(world)));
        diff.failures().forEach(failure -> text.append("\n").append(failure(failure)));
        if (diff.worlds().size() > 1) {
            text.append(totals(diff.worlds()));
        }
        diff.saves().forEach(save -> text.append("\n").append(save(save)));
        return text.toString();
    }

    private static String save(SaveImpact impact) {
        return "Saves: " + impact.save()
                + (impact.opens()
                        ? " opens. No Feature in it appears or moves; its classes, tags and activities follow the new rules.\n"
                        : " does not open.\n")
                + lines(impact.notes(), MOST_EDITS);
    }

    private static String edit(Edit edit) {
        return edit.kind() + " " + edit.subject()
                + (edit.kind() == Edit.Kind.CHANGED ? ": " + edit.before() + " -> " + edit.after() : "")
                + (edit.note().isEmpty() ? "" : ". " + edit.note());
    }

    private static String world(WorldDiff diff) {
        if (!diff.differs()) {
            return "Seed " + diff.seed() + ": no change.\n";
        }
        String heading = "Seed " + diff.seed() + ": " + diff.featuresBefore() + " Features before, "
                + diff.featuresAfter() + " after";
        String byHand = lines(Lists.transform(diff.byHand(), each -> "by hand, " + each), MOST_EDITS);
        if (!diff.sameGround()) {
            return heading + ". The map is cut into other Locations, so only numbers can be compared.\n" + byHand
                    + lines(
                            Lists.transform(
                                    diff.counts(),
                                    each -> each.template() + ": " + each.before() + " -> " + each.after()),
                            MOST_GROUPS);
        }

        return heading + "; " + diff.added().size() + " added, "
                + diff.removed().size() + " removed, " + diff.moved().size() + " moved; "
                + Numbers.count(diff.reclassified().size(), "Location") + " reclassified.\n"
                + byHand + (diff.zonesMoved() ? "  the story's zones differ\n" : "")
                + lines(starts(diff), MOST_EDITS)
                + grouped(diff.added(), each -> "added " + each.template(), DiffText::place)
                + grouped(diff.removed(), each -> "removed " + each.template(), DiffText::place)
                + grouped(
                        diff.moved(),
                        each -> "moved " + each.to().template(),
                        each -> each.from().locationId() + " to " + each.to().locationId() + " (" + each.kilometres()
                                + " km)")
                + grouped(diff.altered(), each -> "altered " + each.template(), DiffText::place)
                + grouped(
                        diff.reclassified(),
                        each -> "reclassified " + orNone(each.before()) + " as " + orNone(each.after()),
                        each -> each.locationName() + " (" + each.locationId() + ")")
                + grouped(
                        diff.retagged(),
                        DiffText::tagChange,
                        each -> each.locationName() + " (" + each.locationId() + ")")
                + lines(
                        Lists.transform(
                                diff.classData(),
                                each -> "changed the data " + each.name() + " at "
                                        + Numbers.count(each.locations(), "Location")),
                        MOST_GROUPS)
                + lines(
                        Lists.transform(
                                diff.facts(),
                                each -> "changed " + each.fact() + " at " + Numbers.count(each.locations(), "Location")
                                        + ", by up to " + Numbers.text(each.greatest())),
                        MOST_GROUPS);
    }

    private static List<String> starts(WorldDiff diff) {
        List<String> lines = new ArrayList<>();
        WorldDiff.StartMove first = diff.start();
        if (first != null && !diff.starts().contains(first)) {
            lines.add("the first start was " + orNone(first.before()) + " and is " + orNone(first.after()));
        }
        diff.starts()
                .forEach(move -> lines.add((diff.starts().size() == 1 && move.equals(first) ? "the" : "a")
                        + " start was " + orNone(move.before()) + " and is " + orNone(move.after())));
        if (diff.shares() > 0) {
            lines.add(Numbers.count(diff.shares(), "Location") + " changed share");
        }
        diff.fairness()
                .forEach(each -> lines.add("fairness was " + Objects.toString(each.before(), "not measured")
                        + " and is " + Objects.toString(each.after(), "not measured")));
        return lines;
    }

    private static String tagChange(WorldDiff.Retagged change) {
        return Stream.concat(
                        change.gained().stream().map(tag -> "+" + tag),
                        change.lost().stream().map(tag -> "-" + tag))
                .collect(joining(" ", "tagged ", ""));
    }

    private static String place(WorldDiff.Standing feature) {
        return feature.locationName() + " (" + feature.locationId() + ")";
    }

    private static String orNone(String id) {
        return id.isEmpty() ? "none" : id;
    }

    /** A line for each kind of change, the commonest first, with a few examples. */
    private static <T> String grouped(List<T> changes, Function<T, String> kind, Function<T, String> example) {
        Map<String, List<String>> groups = changes.stream()
                .collect(Collectors.groupingBy(kind, TreeMap::new, Collectors.mapping(example, Collectors.toList())));
        return lines(
                groups.entrySet().stream()
                        .sorted(Comparator.comparingInt(
                                group -> -group.getValue().size()))
                        .map(group -> group.getKey() + " x" + group.getValue().size() + ": "
                                + group.getValue().stream().limit(MOST_EXAMPLES).collect(joining(", "))
                                + (group.getValue().size() > MOST_EXAMPLES ? ", ..." : ""))
                        .toList(),
                MOST_GROUPS);
    }

    private static String lines(List<String> lines, int most) {
        return lines.stream().limit(most).map(line -> line.indent(2)).collect(joining())
                + (lines.size() > most ? "  and " + (lines.size() - most) + " more; --json lists them all\n" : "");
    }

    private static String failure(PackDiff.Failure failure) {
        String which = failure.after().isEmpty()
                ? "it failed before, and now gives a world."
                : failure.before().isEmpty() ? "it gave a world before, and now fails." : "it fails under both packs.";
        return "Seed " + failure.seed() + ": " + which + "\n"
                + failure.after().stream()
                        .map(each -> each.toString().indent(2))
                        .collect(joining());
    }

    private static String totals(List<WorldDiff> worlds) {
        Map<String, Integer> gains = new TreeMap<>();
        worlds.forEach(world -> world.counts()
                .forEach(count -> gains.merge(count.template(), count.after() - count.before(), Integer::sum)));
        gains.values().removeIf(gain -> gain == 0);
        return gains.isEmpty()
                ? ""
                : "\nOn average, a world has:\n"
                        + lines(
                                gains.entrySet().stream()
                                        .sorted(Comparator.comparingInt(gain -> -Math.abs(gain.getValue())))
                                        .map(gain ->
                                                TextTable.rounded(Math.abs((double) gain.getValue()) / worlds.size())
                                                        + (gain.getValue() > 0 ? " more " : " fewer ")
                                                        + gain.getKey())
                                        .toList(),
                                MOST_GROUPS);
    }
}
