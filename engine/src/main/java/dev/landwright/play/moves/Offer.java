package dev.landwright.play.moves;

import dev.landwright.pack.catalog.play.Chain;
import dev.landwright.pack.catalog.play.Task;
import dev.landwright.pack.play.ActivitySource;
import dev.landwright.play.Blocker;
import dev.landwright.play.state.FeatureInPlay;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * An activity that is listed in a Location.
 *
 * @param feature null if it is on the Location itself
 * @param costs of one attempt, in the order of the holdings' ids
 * @param link null if it is no step of a chain
 * @param blockers empty if it can be done now
 */
public record Offer(
        Task task,
        @Nullable FeatureInPlay feature,
        ActivitySource source,
        Map<String, Double> costs,
        double progress,
        Chain.@Nullable Link link,
        Reading reading,
        List<Blocker> blockers) {

    /** Empty if it is on the Location itself. */
    public String handle() {
        return feature == null ? "" : feature.handle();
    }
}
