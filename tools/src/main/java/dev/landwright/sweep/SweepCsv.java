package dev.landwright.sweep;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import dev.landwright.table.Cells;
import dev.landwright.wording.Numbers;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.stream.Stream;

/** A sweep as a table with a row for each seed and a column for each template, and then the figures of its games. */
public final class SweepCsv {
    private SweepCsv() {}

    public static String of(SweepReport report) {
        List<Object> header = new ArrayList<>(List.of(
                "seed",
                "made",
                "locations",
                "landLocations",
                "features",
                "landWith0",
                "landWith1",
                "landWith2",
                "landWith3OrMore"));
        report.templates().forEach(each -> header.add(each.id()));
        report.fairness().forEach(each -> header.addAll(List.of(each.measure() + ".worst", each.measure() + ".best")));
        report.play()
                .forEach(play -> Stream.of(
                                "ending", "won", "cause", "movesToFounding", "ticksToFounding", "moves", "ticks")
                        .forEach(column -> header.add(play.policy() + "." + column)));
        Map<Long, List<Object>> rows = new TreeMap<>();
        for (SweepReport.WorldRow world : report.worlds()) {
            List<Object> row = new ArrayList<>(
                    List.of(world.seed(), true, world.locations(), world.landLocations(), world.features()));
            world.landByFeatureCount().forEach(share -> row.add(Numbers.text(share)));
            row.addAll(world.counts().values());
            world.fairness()
                    .forEach(each -> row.addAll(List.of(Numbers.text(each.worst()), Numbers.text(each.best()))));
            rows.put(world.seed(), row);
        }
        report.play()
                .forEach(play -> play.games()
                        .forEach(game -> requireNonNull(rows.get(game.seed()))
                                .addAll(List.of(
                                        game.ending(),
                                        game.won(),
                                        game.cause(),
                                        Objects.toString(game.movesToFounding(), ""),
                                        Objects.toString(game.ticksToFounding(), ""),
                                        game.moves(),
                                        game.ticks()))));
        for (SweepReport.Failure failure : report.failures()) {
            List<Object> row = new ArrayList<>(List.of(failure.seed(), false));
            row.addAll(Collections.nCopies(header.size() - row.size(), ""));
            rows.put(failure.seed(), row);
        }
        return Cells.line(header) + rows.values().stream().map(Cells::line).collect(joining());
    }
}
