package dev.landwright.play;

import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.annotation.Nulls;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * All that play has added to a world. With that world and a pack, it gives the game back.
 *
 * @param locations only those that play has touched, by id
 */
public record Snapshot(
        long tick,
        Actor actor,
        @JsonSetter(nulls = Nulls.SET) @Nullable Core core,
        Map<String, LocationState> locations) {}
