package dev.landwright.play.state;

import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * All that play has added to a world. With that world and a pack, it gives the game back.
 *
 * @param truths by the id of each Location that play has touched, in the world's order; {@code views} has the same keys
 */
public record Snapshot(
        long tick,
        Map<String, LocationTruth> truths,
        Map<String, Double> holdings,
        @Nullable Core core,
        Map<String, LocationView> views,
        Actor actor) {}
