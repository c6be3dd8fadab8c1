package dev.landwright.play;

import dev.landwright.pack.play.ModifierScope;

/**
 * One line of a channel's breakdown.
 *
 * @param id that of the modifier, which stays the same as its source changes
 * @param source what it comes from, in the player's words
 * @param locationId where that is
 * @param times applied after all additions
 */
public record Contribution(
        String id, String channel, String source, String locationId, ModifierScope scope, double add, double times) {}
