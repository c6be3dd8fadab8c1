package dev.landwright.citadel;

/** What an expedition found. It is all that settling needs, so the same one always gives the same grid. */
public record Expedition(String templateId, Overlay overlay) {}
