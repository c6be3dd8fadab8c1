package dev.landwright.location;

/**
 * A Province, Area or Region.
 *
 * @param parentId empty for a Region
 * @param sourceId its id in the supplied map, or empty; the pieces of one supplied parent share it
 */
public record Division(String id, String name, String parentId, String sourceId) {}
