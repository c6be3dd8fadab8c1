package dev.landwright.explain;

import static java.util.stream.Collectors.joining;

import com.google.common.base.Joiner;
import com.google.common.collect.ImmutableList;
import com.google.common.collect.Iterables;
import com.google.common.collect.Lists;
import dev.landwright.explain.LocationExplanation.Label;
import dev.landwright.explain.LocationExplanation.Standing;
import dev.landwright.location.Tile;
import dev.landwright.placement.Score;
import dev.landwright.placement.select.Outcome;
import dev.landwright.text.TextTable;
import dev.landwright.wording.Numbers;
import dev.landwright.wording.Words;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Words the results of an {@link Explainer} for a terminal, without their warnings. */
public final class ExplanationText {
    /** The widest gap at which a class or tag that fails by one condition is worth showing unasked. */
    private static final double NEAR = 0.25;

    private static final int MOST_PLACED_SHOWN = 10;

    private final StringBuilder text = new StringBuilder();

    private ExplanationText() {}

    public static String of(PlacementOverview overview) {
        List<List<Object>> rows = new ArrayList<>();
        rows.add(List.of("Template", "Gate open", "Budget", "Placed", "Chief obstacle"));
        for (PlacementOverview.Row row : overview.templates()) {
            rows.add(List.of(
                    row.templateId(),
                    row.candidates(),
                    row.budget(),
                    row.placed(),
                    Objects.toString(row.chiefObstacle(), "")));
        }
        ExplanationText page = new ExplanationText();
        page.section("Starts", starts(overview.starts()));
        page.section(
                "Fairness, the worst start against the best", Joiner.on('\n').join(overview.fairness()));
        return table(rows.stream()) + page.text + "\nAsk for more with --feature TEMPLATE, --location ID, or both.\n";
    }

    private static String starts(List<PlacementOverview.StartRow> starts) {
        List<List<Object>> rows = new ArrayList<>();
        for (PlacementOverview.StartRow start : starts) {
            if (rows.isEmpty()) {
                rows.add(ImmutableList.builder()
                        .add("Start", "Name", "Hops to next", "Land in its share")
                        .addAll(start.scores().keySet())
                        .build());
            }
            rows.add(ImmutableList.builder()
                    .add(start.locationId(), start.name(), start.hopsToNext(), start.land())
                    .addAll(Iterables.transform(start.scores().values(), Numbers::text))
                    .build());
        }
        return table(rows.stream());
    }

    private static String start(StartStanding start) {
        return start.reason()
                + (start.shareOf().isEmpty() || start.isStart()
                        ? ""
                        : " It lies in the share of " + start.shareOf() + ".")
                + "\n"
                + labels(start.failed(), label -> true)
                + table(Stream.concat(
                        start.slots().entrySet().stream()
                                .map(slot -> List.of("slot " + slot.getKey(), String.join(", ", slot.getValue()))),
                        start.measures().stream()
                                .map(each -> List.of(
                                        each.measure(),
                                        Numbers.text(each.score()) + " " + each.reach() + "; the best start has "
                                                + Numbers.text(each.best())
                                                + (each.featureIds().isEmpty()
                                                        ? ""
                                                        : ". It counts "
                                                                + Words.firstFew(each.featureIds(), MOST_PLACED_SHOWN))
                                                + (each.toppedUp().isEmpty()
                                                        ? ""
                                                        : "; " + each.toppedUp().size() + " of them to top it up")))));
    }

    /** With {@code all}, also the classes, tags and templates that are far from having a place here. */
    public static String of(LocationExplanation location, boolean all) {
        ExplanationText page = new ExplanationText();
        page.line(location.name() + " (" + location.locationId() + "), " + location.kind() + ", "
                + (location.derivedClass().isEmpty() ? "has no class." : "is " + location.derivedClass() + "."));
        Tile tile = location.tile();
        page.line("Its point, for a hand edit, is at: " + location.at()
                + (tile == null ? "" : ", or tile: [" + tile.column() + ", " + tile.row() + "]"));
        page.section("Set by hand", String.join("\n", location.byHand()));
        page.section(
                "Changed by "
                        + (location.changedBy().isEmpty() ? "Features nearby" : String.join(", ", location.changedBy()))
                        + ", after gates and scores were judged",
                table(location.changes().stream()
                        .map(each -> List.of(
                                each.fact(), Numbers.text(each.before()) + " to " + Numbers.text(each.after())))));
        page.section("Classes (the one of highest priority is shown)", labels(location.classes(), Label::given));
        page.section("Data of its class", data(location.data()));
        page.section("Tags", labels(location.tags(), Label::given));
        if (!location.figures().isEmpty()) {
            page.section(
                    "From the world around it (in " + String.join(", ", location.parentIds()) + ")",
                    table(location.figures().stream()
                            .map(each -> List.of(each.fact(), Numbers.text(each.value()), each.origin()))));
        }
        Predicate<Label> missed = label -> !label.given() && (all || (!label.byHand() && isNear(label)));
        page.section(all ? "Classes missed" : "Classes narrowly missed", labels(location.classes(), missed));
        page.section(all ? "Tags missed" : "Tags narrowly missed", labels(location.tags(), missed));
        Set<Outcome> shut = EnumSet.of(Outcome.WRONG_KIND, Outcome.GATE_CLOSED, Outcome.NOT_PINNED);
        page.section("Features (capacity " + location.capacity() + ")", standings(location, Outcome.PLACED::equals));
        page.section(
                "Gate open, but not placed",
                standings(location, outcome -> outcome != Outcome.PLACED && !shut.contains(outcome)));
        StartStanding start = location.start();
        if (start != null && (all || start.isStart() || !start.shareOf().isEmpty())) {
            page.section("As a start", start(start));
        }
        if (all) {
            page.section("Shut out", standings(location, shut::contains));
        }
        page.line("\nAdd --feature TEMPLATE for its gate and score here"
                + (all ? "." : ", or --all for all that is missed."));
        return page.text.toString();
    }

    private static boolean isNear(Label label) {
        return label.rules().stream()
                .anyMatch(rule ->
                        rule.failed().size() == 1 && rule.failed().get(0).gap() <= NEAR);
    }

    private static String labels(List<Label> labels, Predicate<Label> shown) {
        return table(labels.stream().filter(shown).map(label -> List.of(label.id(), causeOf(label))));
    }

    private static String causeOf(Label label) {
        if (label.byHand()) {
            return label.given() ? "set by hand" : "another class is set by hand";
        }
        return label.rules().stream()
                .min(RuleTrace.NEAREST)
                .map(TraceText::brief)
                .orElse("no rule gives it");
    }

    private static String standings(LocationExplanation location, Predicate<Outcome> shown) {
        return table(location.templates().stream()
                .filter(standing -> shown.test(standing.outcome()))
                .sorted(Comparator.comparing(Standing::outcome))
                .map(standing -> List.of(standing.templateId(), standing.reason())));
    }

    public static String of(FeatureExplanation feature) {
        ExplanationText page = new ExplanationText();
        boolean placed = feature.outcome() == Outcome.PLACED;
        page.line(feature.templateId() + (placed ? " is at " : " is not at ") + feature.locationName() + " ("
                + feature.locationId() + ")" + (placed ? "." : ": " + feature.outcome() + "."));
        page.line(feature.reason());
        page.section("Gate", feature.gate().stream().map(TraceText::full).collect(joining()));
        if (feature.rank() > 0) {
            Score score = feature.score();
            page.section(
                    "Score " + Numbers.text(feature.totalScore()) + " when it " + (placed ? "won" : "lost"),
                    table(Stream.of(
                            List.of("hardGate", Numbers.text(score.hardGate())),
                            List.of("x suitability", Numbers.text(score.suitability())),
                            List.of("x rarityModifier", Numbers.text(score.rarityModifier())),
                            List.of("x seededNoise", Numbers.text(score.seededNoise())),
                            List.of("x spacingPenalty", Numbers.text(score.spacingPenalty())),
                            List.of(
                                    "x storyBias",
                                    Numbers.text(score.storyBias())
                                            + (score.synergy() == 1
                                                    ? ""
                                                    : ", with a synergy of " + Numbers.text(score.synergy()))))));
            page.line("\nRank " + feature.rank() + " of " + feature.candidates()
                    + " by static score (suitability x noise x bias), which is " + Numbers.text(feature.staticScore())
                    + ".");
            page.section(
                    "Suitability",
                    table(feature.suitability().stream()
                            .map(share -> List.of(
                                    (share.share() < 0 ? "" : "+") + Numbers.text(share.share()),
                                    share.fact() + " " + Numbers.text(share.value()),
                                    "weight " + Numbers.text(share.weight())))));
        }
        page.section(placed ? "Data" : "Data that it would have", data(feature.data()));
        page.section(
                "Other rules", feature.rules().stream().map(TraceText::full).collect(joining()));
        return page.text.toString();
    }

    public static String of(Funnel funnel) {
        ExplanationText page = new ExplanationText();
        page.line(
                funnel.templateId() + " is at " + Numbers.count(funnel.placed().size(), "Location")
                        + (funnel.budget() == 0
                                ? "; this world's counts and draws allow none"
                                : "; its budget is " + funnel.budget())
                        + ".");
        if (funnel.conditions().isEmpty()
                && funnel.nearestToGate().isEmpty()
                && funnel.stages().stream()
                        .anyMatch(stage -> stage.outcome() == Outcome.GATE_CLOSED && stage.lost() > 0)) {
            page.line("No rule allows it anywhere.");
        }
        List<List<Object>> stages = new ArrayList<>(List.of(List.of("all Locations", "", funnel.locations())));
        funnel.stages().forEach(stage -> stages.add(List.of(stage.outcome(), "-" + stage.lost(), stage.left())));
        if (funnel.pastGate() > 0) {
            stages.add(List.of(
                    "by hand, though its gate is closed",
                    "+" + funnel.pastGate(),
                    funnel.placed().size()));
        }
        page.section("Counts", String.join("\n", funnel.counts()));
        page.section("Funnel", table(stages.stream()));
        page.section(
                "Locations of the right kind that meet each condition of its gate",
                table(funnel.conditions().stream()
                        .map(each -> List.of(
                                each.locations(),
                                each.condition() + " (" + each.at()
                                        + (each.forbids() ? ", which forbids it)" : ")")))));
        int unshown = funnel.placed().size() - MOST_PLACED_SHOWN;
        page.section(
                "Placed",
                entries(funnel.placed().stream().limit(MOST_PLACED_SHOWN))
                        + (unshown > 0 ? "and " + unshown + " more; --json lists them all\n" : ""));
        page.section("Best that lost", entries(funnel.runnersUp().stream()));
        page.section("Nearest to opening its gate", entries(funnel.nearestToGate().stream()));
        return page.text.toString();
    }

    private static String data(Map<String, Object> values) {
        return table(values.entrySet().stream().map(value -> List.of(value.getKey(), Words.value(value.getValue()))));
    }

    private static String entries(Stream<Funnel.Entry> entries) {
        List<Funnel.Entry> all = entries.toList();
        boolean unranked = all.stream().allMatch(entry -> entry.rank() == 0);
        return table(all.stream()
                .map(entry -> unranked
                        ? List.of(entry.locationId(), entry.locationName(), entry.reason())
                        : List.of(
                                entry.locationId(),
                                entry.locationName(),
                                entry.rank() == 0 ? "no rank" : "rank " + entry.rank(),
                                "score " + Numbers.text(entry.staticScore()),
                                entry.reason())));
    }

    /** Whole numbers stand to the right of their columns, and all else to the left. */
    private static String table(Stream<? extends List<?>> cells) {
        List<List<String>> rows =
                cells.map(row -> Lists.transform(row, Object::toString)).toList();
        return TextTable.laidOut(
                rows,
                "",
                (column, cell) -> cell.matches("[-+]?\\d+") && rows.stream().noneMatch(isDecimalIn(column)));
    }

    private static Predicate<List<String>> isDecimalIn(int column) {
        return row -> row.get(column).matches("[-+]?\\d+\\..*");
    }

    private void line(String line) {
        text.append(line).append('\n');
    }

    private void section(String heading, String body) {
        if (!body.isEmpty()) {
            text.append('\n').append(heading).append('\n').append(body.indent(2));
        }
    }
}
