package dev.landwright.play.state;

/**
 * A character's place.
 *
 * @param cameFromId where they were before, which they can always go back to; empty at first
 */
public record Actor(String locationId, String cameFromId) {}
