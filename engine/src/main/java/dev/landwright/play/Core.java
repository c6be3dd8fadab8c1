package dev.landwright.play;

/** Where and when a faction founded its Core. */
public record Core(String locationId, long tick) {}
