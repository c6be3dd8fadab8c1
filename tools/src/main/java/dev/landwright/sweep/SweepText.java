package dev.landwright.sweep;

import static java.util.stream.Collectors.joining;

import com.google.common.collect.ImmutableMap;
import dev.landwright.text.TextTable;
import dev.landwright.wording.Numbers;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.IntStream;

/** A sweep for the terminal. What needs attention comes last, where the eye is. */
public final class SweepText {
    private static final int MOST_LISTED = 8;

    private SweepText() {}

    public static String of(SweepReport report) {
        StringBuilder text = new StringBuilder(report.pack() + ": "
                + Numbers.count(report.worlds().size(), "world") + " from "
                + Numbers.count(report.worlds().size() + report.failures().size(), "seed") + "\n");
        if (!report.worlds().isEmpty()) {
            text.append("\n")
                    .append(density(report))
                    .append("\n")
                    .append(templates(report))
                    .append(fairness(report));
            text.append(section("Templates with the same count in every world", constant(report), SweepText::count))
                    .append(section(
                            "Rules never fired",
                            report.rulesNeverFired(),
                            rule -> rule.file() + ":" + rule.line() + ": " + rule.name() + "\n  " + rule.command()))
                    .append(section("Counts not met", report.shortfalls(), SweepText::lack))
                    .append(section("Templates never placed", report.neverPlaced(), SweepText::lack))
                    .append(report.play().isEmpty() ? "" : PlayText.of(report.play()));
        }
        return text
                + section(
                        "Seeds that failed",
                        report.failures(),
                        failure -> "seed " + failure.seed() + ":\n"
                                + failure.problems().stream()
                                        .map(each -> each.toString().indent(2))
                                        .collect(joining()) + "  " + failure.command());
    }

    private static TextTable density(SweepReport report) {
        TextTable table = new TextTable("<>>>").row("in a world", "least", "median", "most");
        Map<String, Spread> rows =
                new LinkedHashMap<>(ImmutableMap.of("Locations", report.locations(), "Features", report.features()));
        List<String> held = List.of("no Feature", "1", "2", "3 or more");
        IntStream.range(0, held.size())
                .forEach(count -> rows.put(
                        "% of land with " + held.get(count),
                        report.landByFeatureCount().get(count)));
        rows.forEach((label, spread) -> table.row(label, spread.min(), spread.median(), spread.max()));
        return table;
    }

    private static String fairness(SweepReport report) {
        TextTable table = new TextTable("<>>>>>>")
                .row(
                        "worst start, as % of the best",
                        "least", "median", "most", "lowest score", "highest score", "least fair seed");
        report.fairness()
                .forEach(each -> table.row(
                        each.measure(),
                        each.percent().min(),
                        each.percent().median(),
                        each.percent().max(),
                        each.worst().min(),
                        each.best().max(),
                        each.leastFairSeed()));
        return report.fairness().isEmpty() ? "" : "\n" + table;
    }

    private static TextTable templates(SweepReport report) {
        TextTable table = new TextTable("<>>>>>>>>>")
                .row("template", "fewest", "5%", "median", "95%", "most", "budget", "used", "worlds", "follows land");
        for (SweepReport.TemplateRow each : report.templates()) {
            Spread count = each.count();
            table.row(
                    each.id(),
                    count.min(),
                    count.p5(),
                    count.median(),
                    count.p95(),
                    count.max(),
                    each.budget(),
                    Math.round(each.filled()) + "%",
                    each.worlds(),
                    String.format(Locale.ROOT, "%.2f", each.followsLand()));
        }
        return table;
    }

    /** None of a single world, which has nothing to differ from. */
    private static List<SweepReport.TemplateRow> constant(SweepReport report) {
        return report.templates().stream()
                .filter(each ->
                        each.worlds() > 1 && each.count().min() == each.count().max())
                .toList();
    }

    private static String count(SweepReport.TemplateRow row) {
        return row.id() + ": " + Numbers.text(row.count().min());
    }

    private static String lack(SweepReport.Lack lack) {
        return lack.template() + ", in " + Numbers.count(lack.worlds(), "world") + ". " + lack.described() + "\n  "
                + lack.command();
    }

    static <T> String section(String heading, List<T> items, Function<T, String> item) {
        return "\n" + heading + ": " + (items.isEmpty() ? "none" : items.size()) + "\n"
                + items.stream()
                        .limit(MOST_LISTED)
                        .map(each -> item.apply(each).indent(2))
                        .collect(joining())
                + (items.size() > MOST_LISTED
                        ? "  and " + (items.size() - MOST_LISTED) + " more, in sweep.html\n"
                        : "");
    }
}
