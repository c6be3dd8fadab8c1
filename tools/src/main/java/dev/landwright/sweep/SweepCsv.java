package dev.landwright.sweep;

import static java.util.stream.Collectors.joining;

import dev.landwright.terrain.table.Cells;
import dev.landwright.wording.Numbers;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** A sweep as a table with a row for each seed and a column for each template. */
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
        Map<Long, List<Object>> rows = new TreeMap<>();
        for (SweepReport.WorldRow world : report.worlds()) {
            List<Object> row = new ArrayList<>(
                    List.of(world.seed(), true, world.locations(), world.landLocations(), world.features()));
            world.landByFeatureCount().forEach(share -> row.add(Numbers.text(share)));
            row.addAll(world.counts().values());
            rows.put(world.seed(), row);
        }
        for (SweepReport.Failure failure : report.failures()) {
            List<Object> row = new ArrayList<>(List.of(failure.seed(), false));
            row.addAll(Collections.nCopies(header.size() - row.size(), ""));
            rows.put(failure.seed(), row);
        }
        return Cells.line(header) + rows.values().stream().map(Cells::line).collect(joining());
    }
}
