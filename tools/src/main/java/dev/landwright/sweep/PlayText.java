package dev.landwright.sweep;

import com.google.common.collect.ImmutableMap;
import com.google.common.collect.Maps;
import dev.landwright.text.TextTable;
import dev.landwright.wording.Numbers;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.ToIntFunction;
import java.util.stream.Stream;

/** Play reports in words and figures, for the terminal and the page alike. */
public final class PlayText {
    private static final int WIDTH = 110;

    private PlayText() {}

    /** A column for each report, under its key. */
    public static String compared(Map<String, PlayReport> reports) {
        return TextTable.laidOut(figures(reports), "", (column, cell) -> column > 0)
                        .stripTrailing() + "\n";
    }

    /** The first row is the header. */
    static List<List<String>> figures(Map<String, PlayReport> reports) {
        Map<String, Function<PlayReport, Object>> rows = new LinkedHashMap<>();
        rows.put("games", report -> report.games().size());
        for (PlayReport.EndingRow ending : reports.values().stream()
                .flatMap(each -> each.endings().stream())
                .toList()) {
            rows.put(
                    (ending.won() ? "won: " : "lost: ") + ending.id(),
                    report -> ending(report, ending.id())
                            .mapToInt(PlayReport.EndingRow::games)
                            .sum());
            reports.values().stream()
                    .flatMap(report -> ending(report, ending.id()))
                    .flatMap(each -> each.causes().keySet().stream())
                    .forEach(cause -> rows.put(
                            "  " + ending.id() + " by " + cause,
                            report -> ending(report, ending.id())
                                    .mapToInt(each -> each.causes().getOrDefault(cause, 0))
                                    .sum()));
        }
        rows.put("no ending", PlayReport::unfinished);
        rows.put("founded", report -> report.toFounding().moves().count());
        ImmutableMap.<String, Function<PlayReport, PlayReport.Length>>of(
                        "the founding",
                        PlayReport::toFounding,
                        "a victory",
                        PlayReport::toVictory,
                        "a defeat",
                        PlayReport::toDefeat)
                .forEach((end, length) -> {
                    rows.put(
                            "moves to " + end,
                            report -> range(length.apply(report).moves()));
                    rows.put(
                            "ticks to " + end,
                            report -> range(length.apply(report).ticks()));
                });
        List<List<String>> table = new ArrayList<>();
        table.add(Stream.concat(Stream.of("play"), reports.keySet().stream()).toList());
        rows.forEach((label, cell) -> table.add(Stream.concat(
                        Stream.of(label),
                        reports.values().stream().map(each -> cell.apply(each).toString()))
                .toList()));
        return table;
    }

    private static Stream<PlayReport.EndingRow> ending(PlayReport report, String id) {
        return report.endings().stream().filter(each -> each.id().equals(id));
    }

    private static String range(Spread spread) {
        return spread.count() == 0
                ? "-"
                : Numbers.text(spread.median()) + " (" + Numbers.text(spread.min()) + " to "
                        + Numbers.text(spread.max()) + ")";
    }

    static Map<String, PlayReport> byPolicy(List<PlayReport> reports) {
        return Maps.uniqueIndex(reports, each -> each.policy().toString());
    }

    /** Under each heading, the ids of what no game of any of the reports used. */
    static Map<String, List<String>> unused(List<PlayReport> reports) {
        Map<String, List<String>> lists = new LinkedHashMap<>();
        unused(lists, reports, PlayReport::activities, "Activities never listed", "Activities listed and never done");
        unused(lists, reports, PlayReport::holdings, "Holdings never held", "Holdings held and never used");
        lists.put("Triggers never seen to act", never(reports, PlayReport::triggers, PlayReport.Use::used));
        unused(lists, reports, PlayReport::chains, "Chains never begun", "Chains begun and never finished");
        return lists;
    }

    private static void unused(
            Map<String, List<String>> lists,
            List<PlayReport> reports,
            Function<PlayReport, List<PlayReport.Use>> kind,
            String unmet,
            String unused) {
        List<String> neverMet = never(reports, kind, PlayReport.Use::met);
        lists.put(unmet, neverMet);
        lists.put(
                unused,
                never(reports, kind, PlayReport.Use::used).stream()
                        .filter(id -> !neverMet.contains(id))
                        .toList());
    }

    private static List<String> never(
            List<PlayReport> reports,
            Function<PlayReport, List<PlayReport.Use>> kind,
            ToIntFunction<PlayReport.Use> games) {
        Map<String, Integer> totals = new TreeMap<>();
        reports.forEach(report ->
                kind.apply(report).forEach(use -> totals.merge(use.id(), games.applyAsInt(use), Integer::sum)));
        return List.copyOf(Maps.filterValues(totals, total -> total == 0).keySet());
    }

    static String described(PlayReport.GameRow game) {
        return (game.ending().isEmpty()
                        ? "No ending"
                        : game.ending() + (game.cause().isEmpty() ? "" : " by " + game.cause()))
                + " after " + Numbers.count(game.moves(), "move") + ", at tick " + game.ticks() + "."
                + (game.ending().isEmpty() && !game.cause().isEmpty() ? " " + game.cause() : "");
    }

    /** Where a pack has no endings, a founding is all that there is to reach. */
    static List<PlayReport.GameRow> failed(PlayReport report) {
        return report.games().stream()
                .filter(each -> report.endings().isEmpty() ? each.movesToFounding() == null : !each.won())
                .toList();
    }

    static String of(List<PlayReport> reports) {
        StringBuilder text = new StringBuilder(
                "\n" + compared(byPolicy(reports)) + "A length is the median, with the least and the most.\n\n");
        unused(reports)
                .forEach((heading, ids) ->
                        text.append(heading + ": " + (ids.isEmpty() ? "none\n" : ids.size() + "\n" + folded(ids))));
        return text
                + SweepText.section(
                        "Games that the " + reports.get(0).policy() + " player did not win",
                        failed(reports.get(0)),
                        game -> "seed " + game.seed() + ": " + described(game) + "\n  " + game.command());
    }

    private static String folded(List<String> ids) {
        return String.join(", ", ids)
                .replaceAll("(.{1," + WIDTH + "})(?: |$)", "$1\n")
                .indent(2);
    }
}
