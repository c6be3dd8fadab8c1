package dev.landwright.sweep;

import static dev.landwright.sweep.SweepPage.command;
import static dev.landwright.sweep.SweepPage.escaped;
import static dev.landwright.sweep.SweepPage.tag;

import com.google.common.collect.Lists;
import com.google.common.collect.Maps;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The part of the sweep's page that is about play. Its charts and its list of games are of the first policy. */
record PlaySection(SweepPage sweep, List<PlayReport> reports) {
    void write() {
        PlayReport first = reports.get(0);
        List<List<String>> figures = PlayText.figures(PlayText.byPolicy(reports));
        sweep.table(
                "play",
                "Play",
                "One game in each world, by a player that sees only dossiers. A length is the median, with the least and the most.",
                figures.get(0),
                figures.subList(1, figures.size()),
                row -> Lists.transform(row, SweepPage::escaped));
        sweep.page
                .append("<div class=\"pair\">")
                .append(chart("Moves to the founding", first.games().stream().map(PlayReport.GameRow::movesToFounding)))
                .append(chart(
                        "Moves to a victory",
                        first.games().stream().filter(PlayReport.GameRow::won).map(PlayReport.GameRow::moves)))
                .append("</div>\n");
        sweep.table(
                "never-used",
                "Never used in play",
                "",
                List.of("what", "ids"),
                List.copyOf(Maps.filterValues(PlayText.unused(reports), ids -> !ids.isEmpty())
                        .entrySet()),
                list -> List.of(list.getKey(), escaped(String.join(", ", list.getValue()))));
        uses("activities", "listed", "done", first.activities());
        uses("holdings", "held", "used", first.holdings());
        uses("triggers", "fired", "seen to act", first.triggers());
        uses("chains", "begun", "finished", first.chains());
        sweep.table(
                "not-won",
                "Games that the " + first.policy() + " player did not win",
                "",
                List.of("seed", "how it went"),
                PlayText.failed(first),
                game -> List.of(
                        Long.toString(game.seed()), escaped(PlayText.described(game)) + command(game.command())));
    }

    private String chart(String title, Stream<@Nullable Integer> moves) {
        List<Integer> values = moves.filter(Objects::nonNull).toList();
        return values.isEmpty()
                ? ""
                : tag(
                        "div",
                        tag("h3", title + ", " + reports.get(0).policy())
                                + Charts.histogram("How many games took each number of moves", values));
    }

    private void uses(String kind, String met, String used, List<PlayReport.Use> uses) {
        sweep.page
                .append("<details>")
                .append(tag("summary", "All " + kind + ", in " + reports.get(0).policy() + " play"));
        sweep.table(
                "all-" + kind,
                kind,
                "The number of games.",
                List.of("id", "", met, used),
                uses,
                use -> List.of(
                        escaped(use.id()),
                        "<meter max=\"" + reports.get(0).games().size() + "\" value=\"" + use.used() + "\"></meter>",
                        Integer.toString(use.met()),
                        Integer.toString(use.used())));
        sweep.page.append("</details>\n");
    }
}
