package dev.landwright.play.state;

/** Where and when a faction founded its Core. */
public record Core(String locationId, long tick) {}
