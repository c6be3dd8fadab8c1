package dev.landwright.studio.live;

import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Which world is meant. A null seed or count is the map's own. */
public record WorldKey(
        String map, @Nullable Long seed, @Nullable Integer locations, Map<String, ?> parameters) {}
