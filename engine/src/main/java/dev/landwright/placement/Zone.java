package dev.landwright.placement;

import java.util.List;

/** Neighbouring Provinces that the story sets apart; the heart is the Location deepest inside them. */
public record Zone(String id, List<String> provinceIds, String heartLocationId) {
    public Zone {
        provinceIds = List.copyOf(provinceIds);
    }
}
