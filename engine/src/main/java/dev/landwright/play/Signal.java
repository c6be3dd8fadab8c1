package dev.landwright.play;

import java.util.Map;

/**
 * What an effect tells the host, such as to start a battle. Its ids and values may be secret, so it is not for a player's eyes.
 *
 * @param factionId empty if it concerns the whole world, as are the other ids where there is no such thing
 * @param values those that the pack declares, in the order of their names
 */
public record Signal(
        String signalId,
        String factionId,
        String characterId,
        String locationId,
        String featureId,
        Map<String, Double> values) {}
