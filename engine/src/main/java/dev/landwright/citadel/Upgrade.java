package dev.landwright.citadel;

/** A rise in citadel level that is under way. Times are hours on the host's clock. */
public record Upgrade(int toLevel, long startedAt, long completesAt) {}
