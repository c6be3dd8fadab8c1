package dev.landwright.world;

import static java.util.stream.Collectors.joining;

import dev.landwright.location.Division;
import dev.landwright.location.Layout;
import dev.landwright.location.Location;
import dev.landwright.location.Seam;
import dev.landwright.location.Tile;
import dev.landwright.location.assembly.TileGrid;
import dev.landwright.placement.Feature;
import dev.landwright.placement.HandEdit;
import dev.landwright.placement.Shortfall;
import dev.landwright.placement.Start;
import dev.landwright.placement.Zone;
import dev.landwright.problem.ProblemException;
import dev.landwright.terrain.Provenance;
import dev.landwright.wording.Suggestions;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A world as it is made, before any play. Immutable.
 *
 * @param terrain what the map was made from
 * @param features in the order of their placement
 * @param starts best site first; empty if the pack's story has no start
 * @param notes what was assumed, resized or mended, in sentences for the user
 * @param byHand what its author set by hand, in the order in which it was written
 * @param rivers empty where the Locations came finished
 * @param roads empty unless the pack has {@code map.roads}
 */
public record World(
        long seed,
        PackStamp pack,
        Provenance terrain,
        double widthMetres,
        double heightMetres,
        Layout layout,
        List<Location> locations,
        List<Division> provinces,
        List<Division> areas,
        List<Division> regions,
        List<Zone> zones,
        List<Feature> features,
        List<Start> starts,
        List<Shortfall> shortfalls,
        List<String> notes,
        List<HandEdit> byHand,
        List<River> rivers,
        List<Road> roads) {

    private static final Pattern TILE = Pattern.compile("[\\s(\\[]*(\\d{1,9})\\s*,\\s*(\\d{1,9})[\\s)\\]]*");

    public World {
        locations = List.copyOf(locations);
        provinces = List.copyOf(provinces);
        areas = List.copyOf(areas);
        regions = List.copyOf(regions);
        zones = List.copyOf(zones);
        features = List.copyOf(features);
        starts = List.copyOf(starts);
        shortfalls = List.copyOf(shortfalls);
        notes = List.copyOf(notes);
        byHand = List.copyOf(byHand);
        rivers = List.copyOf(rivers);
        roads = List.copyOf(roads);
    }

    /** One of irregular cells that does not wrap, with nothing set by hand and no rivers or roads. */
    public World(
            long seed,
            PackStamp pack,
            Provenance terrain,
            double widthMetres,
            double heightMetres,
            List<Location> locations,
            List<Division> provinces,
            List<Division> areas,
            List<Division> regions,
            List<Zone> zones,
            List<Feature> features,
            @Nullable String startLocationId,
            List<Shortfall> shortfalls,
            List<String> notes) {
        this(
                seed,
                pack,
                terrain,
                widthMetres,
                heightMetres,
                Layout.PLAIN,
                locations,
                provinces,
                areas,
                regions,
                zones,
                features,
                Start.only(startLocationId),
                shortfalls,
                notes,
                List.of(),
                List.of(),
                List.of());
    }

    /** That of the first start, or null if there is none. */
    public @Nullable String startLocationId() {
        return starts.isEmpty() ? null : starts.get(0).locationId();
    }

    /** In the order of the starts. */
    public List<String> startLocationIds() {
        return starts.stream().map(Start::locationId).toList();
    }

    /** Measures and moves points where the east and west edges meet. */
    public Seam seam() {
        return layout.seam(widthMetres);
    }

    /** Searches the list. Throws a {@link ProblemException} if the world has no such tile. */
    public Location location(Tile tile) {
        return locations.stream()
                .filter(each -> tile.equals(each.cell().tile()))
                .findFirst()
                .orElseThrow(() -> new ProblemException(TileGrid.whyNo(tile, layout)));
    }

    /** Searches the list. Throws a {@link ProblemException} unless exactly one Location has this id or name, or, as in {@code 12,7}, this column and row.
     * A {@link Locator} finds one by a point. */
    public Location location(String idOrName) {
        List<Location> byId =
                locations.stream().filter(each -> each.id().equals(idOrName)).toList();
        Matcher tile = TILE.matcher(idOrName);
        if (byId.isEmpty() && layout.tiles() != null && tile.matches()) {
            return location(new Tile(Integer.parseInt(tile.group(1)), Integer.parseInt(tile.group(2))));
        }
        List<Location> found = byId.isEmpty()
                ? locations.stream()
                        .filter(each -> each.name().equalsIgnoreCase(idOrName)
                                || each.id().equalsIgnoreCase(idOrName))
                        .toList()
                : byId;
        if (found.size() == 1) {
            return found.get(0);
        }
        List<String> known = locations.stream()
                .flatMap(each -> Stream.of(each.id(), each.name()))
                .toList();
        throw new ProblemException(
                found.isEmpty()
                        ? Suggestions.noSuch("Location", idOrName, known)
                        : "Several Locations are called \"" + idOrName + "\". Give one of their ids: "
                                + found.stream().map(Location::id).collect(joining(", ")) + ".");
    }
}
