package dev.landwright.location;

import dev.landwright.facts.Facts;
import dev.landwright.pack.LocationKind;
import dev.landwright.pack.catalog.DataFields;
import java.util.List;
import java.util.Map;

/**
 * The strategic unit of a world.
 *
 * @param classes every class that matches, the one that is shown first
 * @param tags sorted
 * @param capacity the most Features that it may hold
 * @param suppliedFacts the facts that came with the map, which no formula replaces; sorted
 * @param factsBefore the earlier value of each fact that the effects of Features changed, which is what gates judged
 * @param data the game's own values of the class that is shown, by name: each a String, a Double, a Long or a Boolean
 */
public record Location(
        Cell cell,
        Facts facts,
        List<String> classes,
        List<String> tags,
        int capacity,
        List<String> suppliedFacts,
        Map<String, Double> factsBefore,
        Map<String, Object> data) {
    public Location {
        data = DataFields.tidy(data);
    }

    /** Of land that no Feature changed, with none of the game's own values. */
    public Location(
            Cell cell, Facts facts, List<String> classes, List<String> tags, int capacity, List<String> suppliedFacts) {
        this(cell, facts, classes, tags, capacity, suppliedFacts, Map.of(), Map.of());
    }

    public String id() {
        return cell.id();
    }

    public String name() {
        return cell.name();
    }

    public LocationKind kind() {
        return cell.kind();
    }

    public double fact(String name) {
        return facts.get(name);
    }

    /** The class that is shown; empty if no rule gives it one. */
    public String derivedClass() {
        return classes.isEmpty() ? "" : classes.get(0);
    }
}
