package dev.landwright.explain;

import dev.landwright.placement.select.Outcome;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** How every template fared in a world, by id. */
public record PlacementOverview(List<Row> templates, List<String> warnings) {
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
}
