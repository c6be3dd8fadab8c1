package dev.landwright.play.state;

import java.util.List;
import java.util.Map;

/**
 * All that play has added to a world, as a save stores it. With that world and a pack, it gives the game back. What is
 * listed by Location is in the world's order, and only where it differs from the world.
 *
 * @param characterId the character whose game it is
 * @param holdings the world's
 */
public record Snapshot(
        long tick,
        String characterId,
        Map<String, Double> holdings,
        Map<String, Actor> characters,
        Map<String, OfFaction> factions,
        Map<String, Hold> holds,
        Map<String, Map<String, Double>> shifts,
        Map<String, Map<String, KeptModifier>> modifiers,
        Map<String, List<FeatureTruth>> features) {

    /** A {@link Faction}, with its views by Location id. */
    public record OfFaction(Map<String, Double> holdings, Story story, Map<String, LocationView> locations) {}
}
