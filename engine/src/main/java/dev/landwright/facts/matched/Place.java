package dev.landwright.facts.matched;

import dev.landwright.facts.Facts;
import dev.landwright.pack.LocationKind;
import java.util.List;

/**
 * What rules can know of one Location.
 *
 * @param classes the one that is shown comes first
 */
public record Place(String id, LocationKind kind, Facts facts, List<String> classes, List<String> tags) {}
