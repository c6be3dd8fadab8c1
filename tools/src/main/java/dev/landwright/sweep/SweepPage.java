package dev.landwright.sweep;

import static java.util.stream.Collectors.joining;

import com.google.common.base.Joiner;
import com.google.common.collect.Lists;
import com.google.common.html.HtmlEscapers;
import dev.landwright.text.TextTable;
import dev.landwright.wording.Numbers;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;

/** A sweep as one HTML page, which runs no script and loads nothing. */
public final class SweepPage {
    private static final String STYLE = """
            :root { color-scheme: light dark; --ink: #1f2328; --soft: #59636e; --line: #d8dee4; --card: #f6f8fa; --bad: #b3261e; }
            @media (prefers-color-scheme: dark) {
              :root { --ink: #e6edf3; --soft: #9aa4af; --line: #39414a; --card: #1b2027; --bad: #ff8a80; }
            }
            body { font: 15px/1.45 system-ui, sans-serif; color: var(--ink); max-width: 980px; margin: 2rem auto; padding: 0 1rem; }
            h2 { margin: 2.2rem 0 .3rem; } h3 { margin: .5rem 0; font-size: 1rem; } p { color: var(--soft); margin: .2rem 0 .8rem; }
            nav, .pair { display: flex; flex-wrap: wrap; gap: .7rem; } .pair { gap: 1rem 3rem; }
            nav a { flex: 1; padding: .6rem .8rem; background: var(--card); border-radius: 8px; color: var(--soft); text-decoration: none; }
            nav b { display: block; font-size: 1.6rem; color: var(--ink); } nav .bad b { color: var(--bad); }
            table { border-collapse: collapse; width: 100%; font-variant-numeric: tabular-nums; }
            th, td { padding: .2rem .6rem .2rem 0; text-align: left; vertical-align: top; border-bottom: 1px solid var(--line); }
            th { color: var(--soft); font-weight: 500; } .figures :is(th, td):nth-child(n+3) { text-align: right; }
            code, pre { font-size: 12px; white-space: pre-wrap; overflow-wrap: anywhere; margin: 0; }
            code { display: block; color: var(--soft); user-select: all; }
            #play ~ .figures:first-of-type :is(th, td):nth-child(2) { text-align: right; } #play ~ .figures:first-of-type td { white-space: pre; }
            #never-used + table td:first-child { white-space: nowrap; } details { margin: .4rem 0; } summary { cursor: pointer; } details h2 { display: none; }
            svg { vertical-align: middle; } text { font-size: 12px; text-anchor: middle; fill: var(--soft); }
            .track { fill: var(--line); } .whisker { fill: var(--soft); } .median { fill: var(--ink); }
            .budget { fill: #e08a1e; } .column { fill: #5b9bd5; }
            """;

    private final SweepReport report;
    final StringBuilder page = new StringBuilder();

    private SweepPage(SweepReport report) {
        this.report = report;
    }

    public static String of(SweepReport report) {
        return new SweepPage(report).write();
    }

    private String write() {
        String title = escaped(report.pack()) + " over "
                + Numbers.count(report.worlds().size() + report.failures().size(), "seed");
        page.append("<!doctype html>\n<html lang=\"en\"><meta charset=\"utf-8\">")
                .append("<meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">")
                .append(
                        "<meta http-equiv=\"Content-Security-Policy\" content=\"default-src 'none'; style-src 'unsafe-inline'\">\n")
                .append(tag("title", title))
                .append(tag("style", STYLE))
                .append(tag("h1", title))
                .append("<nav>")
                .append(card("density", "worlds made", report.worlds(), false))
                .append(card("failed", "seeds failed", report.failures(), true))
                .append(card("never-placed", "templates never placed", report.neverPlaced(), true))
                .append(card("shortfalls", "counts not met", report.shortfalls(), true))
                .append(card("never-fired", "rules never fired", report.rulesNeverFired(), false))
                .append(card("unfilled", "budgets unfilled", report.unfilledBudgets(), false))
                .append("</nav>");
        if (!report.worlds().isEmpty()) {
            if (!report.play().isEmpty()) {
                new PlaySection(this, report.play()).write();
            }
            density();
            fairness();
        }
        table("failed", "Seeds that failed", "", List.of("seed", "why"), report.failures(), SweepPage::failure);
        lacks("never-placed", "Templates never placed", report.neverPlaced());
        lacks("shortfalls", "Counts not met", report.shortfalls());
        table(
                "never-fired",
                "Rules never fired",
                "",
                List.of("where", "rule"),
                report.rulesNeverFired(),
                rule -> List.of(
                        escaped(rule.file() + ":" + rule.line()), escaped(rule.name()) + command(rule.command())));
        if (!report.worlds().isEmpty()) {
            templates();
            classes();
        }
        lacks("unfilled", "Budgets unfilled", report.unfilledBudgets());
        return page.append("</html>\n").toString();
    }

    private static List<String> failure(SweepReport.Failure failure) {
        String problems = Joiner.on('\n').join(failure.problems());
        return List.of(Long.toString(failure.seed()), tag("pre", escaped(problems)) + command(failure.command()));
    }

    private void density() {
        double[] shares = report.landByFeatureCount().stream()
                .mapToDouble(each -> Spread.percent(each.mean(), 100))
                .toArray();
        page.append("<h2 id=\"density\">Density</h2>")
                .append(tag(
                        "p",
                        "The median world has " + Numbers.text(report.features().median()) + " Features on "
                                + Numbers.text(report.locations().median()) + " Locations."))
                .append("<div class=\"pair\">")
                .append(tag(
                        "div",
                        tag("h3", "Worlds by their number of Features")
                                + Charts.histogram(
                                        "How many worlds have each number of Features",
                                        Lists.transform(report.worlds(), SweepReport.WorldRow::features))))
                .append(tag(
                        "div",
                        tag("h3", "Land Locations by the Features that they hold")
                                + Charts.columns(
                                        "Mean share of land Locations",
                                        shares,
                                        List.of("none", "1", "2", "3 or more")::get,
                                        "%")))
                .append("</div>\n");
    }

    private void fairness() {
        table(
                "fairness",
                "Fairness of the starts",
                "What the worst start of a world scores, as a percentage of the best.",
                List.of("measure", "0 to 100%", "least", "median", "most", "scores", "least fair seed"),
                report.fairness(),
                each -> List.of(
                        escaped(each.measure()),
                        Charts.box(each.percent(), 100, 0, "#5b9bd5"),
                        TextTable.rounded(each.percent().min()) + "%",
                        TextTable.rounded(each.percent().median()) + "%",
                        TextTable.rounded(each.percent().max()) + "%",
                        Numbers.text(each.worst().min()) + " to "
                                + Numbers.text(each.best().max()),
                        Long.toString(each.leastFairSeed())));
    }

    private void templates() {
        double most = report.templates().stream()
                .mapToDouble(each -> each.count().max())
                .reduce(1, Math::max);
        // A budget that only stands for "no limit" would squeeze every row into the first few pixels.
        double top = report.templates().stream()
                .mapToDouble(SweepReport.TemplateRow::budget)
                .filter(budget -> budget <= 2 * most)
                .reduce(most, Math::max);
        table(
                "templates",
                "Features in a world, by template",
                "The line runs from the fewest to the most, and the box holds the middle half of the worlds. The orange tick is the mean budget, unless that is off the scale. The last column is the correlation of the count with the land that suits the template.",
                List.of(
                        "template",
                        "0 to " + Numbers.text(Math.ceil(top)),
                        "fewest",
                        "median",
                        "most",
                        "budget used",
                        "worlds",
                        "follows land"),
                report.templates().stream()
                        .sorted(Comparator.comparing(SweepReport.TemplateRow::family))
                        .toList(),
                each -> List.of(
                        "<small>" + escaped(each.family()) + " /</small> " + escaped(each.id()),
                        Charts.box(each.count(), Math.ceil(top), each.budget() <= top ? each.budget() : 0, "#5b9bd5"),
                        Numbers.text(each.count().min()),
                        Numbers.text(each.count().median()),
                        Numbers.text(each.count().max()),
                        Math.round(each.filled()) + "%",
                        Integer.toString(each.worlds()),
                        String.format(Locale.ROOT, "%.2f", each.followsLand())));
    }

    private void classes() {
        double top = Math.ceil(report.classes().stream()
                .mapToDouble(each -> each.share().max())
                .max()
                .orElse(1));
        table(
                "classes",
                "Share of Locations, by the class that they show",
                "Land and water together.",
                List.of("class", "0 to " + Numbers.text(top) + "%", "least", "median", "most"),
                report.classes().stream()
                        .sorted(Comparator.comparingDouble(each -> -each.share().median()))
                        .toList(),
                each -> List.of(
                        escaped(each.id()),
                        Charts.box(each.share(), top, 0, escaped(each.colour())),
                        Numbers.text(each.share().min()) + "%",
                        Numbers.text(each.share().median()) + "%",
                        Numbers.text(each.share().max()) + "%"));
    }

    private void lacks(String id, String heading, List<SweepReport.Lack> lacks) {
        table(
                id,
                heading,
                "",
                List.of("template", "worlds", "at worst"),
                lacks,
                lack -> List.of(
                        escaped(lack.template()),
                        Integer.toString(lack.worlds()),
                        escaped(lack.described()) + command(lack.command())));
    }

    /** The cells are HTML. A table with a caption is one of figures. */
    <T> void table(
            String id,
            String heading,
            String caption,
            List<String> header,
            List<T> rows,
            Function<T, List<String>> cells) {
        if (rows.isEmpty()) {
            return;
        }
        page.append("<h2 id=\"" + id + "\">" + heading + "</h2>")
                .append(caption.isEmpty() ? "<table>" : tag("p", caption) + "<table class=\"figures\">")
                .append(row("th", header));
        rows.forEach(each -> page.append(row("td", cells.apply(each))));
        page.append("</table>\n");
    }

    private static String row(String kind, List<String> cells) {
        return tag("tr", cells.stream().map(cell -> tag(kind, cell)).collect(joining())) + "\n";
    }

    private static String card(String target, String label, List<?> items, boolean isBad) {
        int count = items.size();
        return "<a" + (count > 0 ? " href=\"#" + target + "\"" : "") + (isBad && count > 0 ? " class=\"bad\"" : "")
                + "><b>" + count + "</b>" + label + "</a>";
    }

    static String command(String line) {
        return tag("code", escaped(line));
    }

    static String tag(String name, String html) {
        return "<" + name + ">" + html + "</" + name + ">";
    }

    static String escaped(String text) {
        return HtmlEscapers.htmlEscaper().escape(text);
    }
}
