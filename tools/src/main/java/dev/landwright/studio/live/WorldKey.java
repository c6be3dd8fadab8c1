package dev.landwright.studio.live;

import dev.landwright.pack.WorldPlan;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Which world is meant. A null seed is the map's own. */
public record WorldKey(String map, @Nullable Long seed, WorldPlan plan, Map<String, ?> parameters) {}
