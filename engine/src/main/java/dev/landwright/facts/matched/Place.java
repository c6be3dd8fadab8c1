package dev.landwright.facts.matched;

import dev.landwright.facts.Facts;
import dev.landwright.pack.LocationKind;
import java.util.List;
import java.util.Map;

/**
 * What rules can know of one Location.
 *
 * @param classes the one that is shown comes first
 * @param data the game's own values of that class, once the rules for labels have run
 */
public record Place(
        String id,
        LocationKind kind,
        String provinceId,
        String areaId,
        String regionId,
        Facts facts,
        List<String> classes,
        List<String> tags,
        Map<String, Object> data) {
    public Place labelled(List<String> otherClasses, List<String> otherTags) {
        return new Place(id, kind, provinceId, areaId, regionId, facts, otherClasses, otherTags, data);
    }

    public Place withData(Map<String, Object> other) {
        return new Place(id, kind, provinceId, areaId, regionId, facts, classes, tags, other);
    }

    public boolean hasLabelsOf(Place other) {
        return classes.equals(other.classes) && tags.equals(other.tags);
    }
}
