package dev.landwright.explain;

import dev.landwright.placement.Fairness;
import dev.landwright.placement.select.Outcome;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** How every template fared in a world, by id, and how its starts compare if it has several. */
public record PlacementOverview(
        List<Row> templates, List<StartRow> starts, List<Fairness> fairness, List<String> warnings) {
    /**
     * One template.
     *
     * @param candidates at how many Locations its gate is open
     * @param placed how many Features it has
     * @param chiefObstacle what stopped most of its candidates; null if nothing stopped any
     */
    public record Row(
            String templateId,
            int candidates,
            int budget,
            int placed,
            @Nullable Outcome chiefObstacle) {}

    /**
     * One start.
     *
     * @param land how many land Locations its share has
     * @param hopsToNext to the nearest other start, at most 99
     */
    public record StartRow(String locationId, String name, int land, int hopsToNext, Map<String, Double> scores) {}
}
