package dev.landwright.validation.checks;

import com.google.common.collect.Sets;
import dev.landwright.location.Cell;
import dev.landwright.location.Division;
import dev.landwright.location.Location;
import dev.landwright.pack.catalog.Catalog;
import dev.landwright.pack.catalog.FeatureTemplate;
import dev.landwright.placement.Feature;
import dev.landwright.placement.Start;
import dev.landwright.placement.Zone;
import dev.landwright.validation.Invariant;
import dev.landwright.world.World;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;

/** Whether every id leads somewhere. No other check can run until they all do. */
record ReferenceChecks(World world, Catalog catalog, boolean retuned, Violations violations) {
    void run() {
        Set<String> locations = unique("Location", world.locations(), Location::id);
        Set<String> features = unique("Feature", world.features(), Feature::id);
        Set<String> provinces = unique("Province", world.provinces(), Division::id);
        Set<String> areas = unique("Area", world.areas(), Division::id);
        Set<String> regions = unique("Region", world.regions(), Division::id);
        for (Location location : world.locations()) {
            Cell cell = location.cell();
            need(cell.id(), "Province", cell.provinceId(), provinces);
            need(cell.id(), "Area", cell.areaId(), areas);
            need(cell.id(), "Region", cell.regionId(), regions);
            cell.borders().forEach(border -> need(cell.id(), "neighbour", border.neighbourId(), locations));
        }
        for (Feature feature : world.features()) {
            need(feature.id(), "Location", feature.locationId(), locations);
            need(
                    feature.id(),
                    "template",
                    feature.templateId(),
                    catalog.features().keySet());
            if (!feature.origin().anchorId().isEmpty()) {
                need(feature.id(), "anchor", feature.origin().anchorId(), features);
            }
            if (!feature.origin().wholeId().isEmpty()) {
                need(feature.id(), "whole", feature.origin().wholeId(), features);
            }
            FeatureTemplate template = catalog.features().get(feature.templateId());
            if (template != null && !template.family().equals(feature.family())) {
                violations.add(
                        Invariant.REFERENCES,
                        feature.id() + " has the category " + feature.family() + ", but its template is of the "
                                + template.family() + " family.");
            }
        }
        for (Zone zone : world.zones()) {
            zone.provinceIds().forEach(id -> need(zone.id(), "Province", id, provinces));
            need(zone.id(), "heart", zone.heartLocationId(), locations);
        }
        world.roads().forEach(road -> road.locationIds().forEach(id -> need("A road", "Location", id, locations)));
        for (Start start : world.starts()) {
            need("The world", "start", start.locationId(), locations);
            start.share().forEach(id -> need("The share of " + start.locationId(), "Location", id, locations));
        }
        world.byHand()
                .forEach(edit -> edit.locationIds().forEach(id -> need("A hand edit", "Location", id, locations)));
        if (!retuned) {
            checkFactNames();
        }
    }

    private void checkFactNames() {
        Set<String> defined = new TreeSet<>(catalog.facts().keySet());
        world.locations().stream()
                .map(location -> location.facts().table())
                .distinct()
                .forEach(table -> {
                    for (String fact : Sets.symmetricDifference(defined, new TreeSet<>(table.names()))) {
                        violations.add(
                                Invariant.REFERENCES,
                                "Only the " + (defined.contains(fact) ? "pack" : "world") + " has the fact " + fact
                                        + ".");
                    }
                });
    }

    private <T> Set<String> unique(String noun, List<T> items, Function<T, String> idOf) {
        Set<String> ids = new HashSet<>();
        for (T item : items) {
            if (!ids.add(idOf.apply(item))) {
                violations.add(Invariant.REFERENCES, "More than one " + noun + " has the id " + idOf.apply(item) + ".");
            }
        }
        return ids;
    }

    private void need(String owner, String role, String id, Set<String> known) {
        if (!known.contains(id)) {
            violations.add(Invariant.REFERENCES, owner + " has the " + role + " \"" + id + "\", which does not exist.");
        }
    }
}
