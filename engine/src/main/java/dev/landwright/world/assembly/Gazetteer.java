package dev.landwright.world.assembly;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import com.google.common.collect.ArrayListMultimap;
import com.google.common.collect.Iterables;
import com.google.common.collect.ListMultimap;
import com.google.common.collect.Lists;
import com.google.common.collect.Streams;
import com.google.common.primitives.Ints;
import dev.landwright.location.Cell;
import dev.landwright.location.Point;
import dev.landwright.location.Tile;
import dev.landwright.location.assembly.Geography;
import dev.landwright.location.assembly.Shapes;
import dev.landwright.location.assembly.TileGrid;
import dev.landwright.location.graph.Parts;
import dev.landwright.location.graph.Topology;
import dev.landwright.pack.LocationKind;
import dev.landwright.pack.catalog.HandLine;
import dev.landwright.pack.catalog.Scope;
import dev.landwright.terrain.Georeference;
import dev.landwright.terrain.Level;
import dev.landwright.terrain.Provenance;
import dev.landwright.terrain.earth.Footprint;
import dev.landwright.wording.Suggestions;
import dev.landwright.wording.Words;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.index.strtree.STRtree;

/** Finds the places that lines of hand edits name, on one cut of a map. Not thread-safe. */
final class Gazetteer {
    /**
     * A place that was found, or why it was not.
     *
     * @param id that of the Location or the part
     * @param title as in "Region R3"
     * @param cells empty if it was not found
     */
    record Found(Scope scope, String id, String title, List<Cell> cells, String fault) {}

    private record Named(Scope scope, String id, int cell) {}

    private static final double PERCENT = 100;

    private final Geography geography;
    private final Provenance provenance;
    private final Topology topology;
    private final boolean idsAreTheMaps;
    private final List<String> notes;
    private final ListMultimap<String, Named> byId = ArrayListMultimap.create();
    private final ListMultimap<String, Named> byName = ArrayListMultimap.create();
    private final Map<Scope, Parts> parts = new EnumMap<>(Scope.class);
    private final List<String> written = new ArrayList<>();
    private final STRtree shapes = new STRtree();

    /** {@code notes} takes what the author should know of a place that was found all the same. */
    Gazetteer(Geography geography, Provenance provenance, boolean finished, List<String> notes) {
        this.geography = geography;
        this.provenance = provenance;
        this.notes = notes;
        topology = new Topology(geography.cells());
        idsAreTheMaps = finished || provenance.supplied().contains(Level.LOCATION + " ids");
        Map<String, Named> divisions = new HashMap<>();
        for (int index = 0; index < topology.size(); index++) {
            Cell cell = topology.cell(index);
            add(new Named(Scope.LOCATION, cell.id(), index), cell.name());
            shapes.insert(Shapes.geometryOf(cell).getEnvelopeInternal(), index);
            for (Scope scope : List.of(Scope.PROVINCE, Scope.AREA, Scope.REGION)) {
                divisions.putIfAbsent(scope + idOf(scope, cell), new Named(scope, idOf(scope, cell), index));
            }
        }
        Streams.forEachPair(
                Stream.of(Scope.PROVINCE, Scope.AREA, Scope.REGION),
                Stream.of(geography.provinces(), geography.areas(), geography.regions()),
                (scope, all) ->
                        all.forEach(each -> add(requireNonNull(divisions.get(scope + each.id())), each.name())));
    }

    Topology topology() {
        return topology;
    }

    private static String idOf(Scope scope, Cell cell) {
        return switch (scope) {
            case PROVINCE -> cell.provinceId();
            case AREA -> cell.areaId();
            case REGION -> cell.regionId();
            case LOCATION, SHARE, LANDMASS, WORLD -> cell.id();
        };
    }

    private void add(Named named, String name) {
        byId.put(keyOf(named.id()), named);
        written.add(named.id());
        call(named, name);
    }

    private void call(Named named, String name) {
        if (!byName.containsEntry(keyOf(name), named)) {
            byName.put(keyOf(name), named);
            written.add(name);
        }
    }

    /** Later lines may call the place by this name too. */
    void call(Found found, String name) {
        byId.get(keyOf(found.id())).stream()
                .filter(named -> named.scope() == found.scope() && named.id().equals(found.id()))
                .forEach(named -> call(named, name));
    }

    private static String keyOf(String text) {
        return Normalizer.normalize(text.strip(), Normalizer.Form.NFKC).toLowerCase(Locale.ROOT);
    }

    /** An id that came with the map decides, since it outlasts a redrawn border. Otherwise the point does.
     * {@code suits} says on what kinds of Location the line can be made. */
    Found find(HandLine line, Predicate<LocationKind> suits) {
        String key = keyOf(requireNonNullElse(line.place(), ""));
        boolean isId = byId.containsKey(key);
        List<Named> all = isId ? byId.get(key) : byName.get(key);
        // A Province may share the id or the name of a Location in it.
        Scope meant = all.stream()
                .map(Named::scope)
                .filter(scope -> scope == line.per())
                .findAny()
                .or(() -> all.stream().map(Named::scope).min(Comparator.naturalOrder()))
                .orElse(Scope.LOCATION);
        List<Named> named = all.stream().filter(each -> each.scope() == meant).toList();
        Scope scope = requireNonNullElse(line.per(), meant);
        if (!line.tile().isEmpty()) {
            return onTile(line, scope);
        }
        if (line.hasPoint() && !(isId && idsAreTheMaps && named.size() == 1)) {
            return atPoint(line, scope, Lists.transform(named, Named::id), meant, suits);
        }
        if (line.place() == null) {
            return around(0, line, scope);
        }
        if (named.size() != 1) {
            return lost(
                    line,
                    named.isEmpty()
                            ? "This map has no such place." + Suggestions.hint(line.place(), written)
                            : "Several places have that name: " + Words.firstFew(Lists.transform(named, Named::id), 4)
                                    + ". Add a point.");
        }
        if (meant != Scope.LOCATION && (line.within() > 0 || scope.compareTo(meant) < 0)) {
            return lost(line, "That is a whole " + meant.noun() + ". Name a Location in it.");
        }
        if (isId && !idsAreTheMaps) {
            Point centre = topology.cell(named.get(0).cell()).centroid();
            notes.add("By hand: another cut gives the id " + named.get(0).id()
                    + " to other ground. To hold the place, add at: "
                    + HandLine.at(centre.x(), centre.y(), geography.widthMetres(), geography.heightMetres())
                    + (scope == Scope.LOCATION ? "" : ", per: " + scope) + " to its line.");
        }
        return around(named.get(0).cell(), line, scope);
    }

    private Found onTile(HandLine line, Scope scope) {
        Tile tile = new Tile(line.tile().get(0), line.tile().get(1));
        int cell = Iterables.indexOf(geography.cells(), each -> tile.equals(each.tile()));
        return cell < 0 ? lost(line, TileGrid.whyNo(tile, geography.layout())) : around(cell, line, scope);
    }

    private Found atPoint(
            HandLine line, Scope scope, List<String> namedIds, Scope meant, Predicate<LocationKind> suits) {
        Double longitude = line.longitude();
        Double latitude = line.latitude();
        Georeference map = provenance.georeference();
        double[] shares;
        if (longitude == null || latitude == null) {
            shares = new double[] {line.at().get(0) / PERCENT, line.at().get(1) / PERCENT};
        } else if (map == null) {
            return lost(line, "This map does not lie on Earth. Give the point with at.");
        } else {
            Footprint earth = new Footprint(new Georeference(Georeference.DEGREES, -180, 180, -90, 90));
            shares = earth.sharesOn(new Footprint(map), 0.5 + longitude / 360, 0.5 - latitude / 180);
        }
        Geometry point = Shapes.pointsOf(geography
                .seam()
                .copies(new Point(shares[0] * geography.widthMetres(), shares[1] * geography.heightMetres())));
        List<?> near = shapes.query(point.getEnvelopeInternal());
        int cell = near.stream()
                .map(Integer.class::cast)
                .sorted()
                .filter(index -> Shapes.geometryOf(topology.cell(index)).intersects(point))
                .findFirst()
                .orElse(-1);
        if (cell < 0) {
            return lost(line, "No Location lies at that point.");
        }
        int chosen = suits.test(topology.cell(cell).kind())
                ? cell
                : beside(cell, point, suits).orElse(cell);
        Found found = around(chosen, line, scope);
        if (line.place() == null ? chosen != cell : !namedIds.contains(idOf(meant, topology.cell(chosen)))) {
            notes.add("By hand: " + line.where()
                    + (chosen == cell
                            ? " is now "
                            : " is " + topology.cell(cell).kind() + ", so its line goes to ") + found.title() + ".");
        }
        return found;
    }

    /** Each cut draws a shore a little otherwise, so a point may lie up to half a Location's width beyond the one meant. */
    private Optional<Integer> beside(int cell, Geometry point, Predicate<LocationKind> suits) {
        ToDoubleFunction<Integer> metres =
                other -> Shapes.geometryOf(topology.cell(other)).distance(point);
        return Ints.asList(topology.neighbours(cell)).stream()
                .filter(other -> suits.test(topology.cell(other).kind())
                        && metres.applyAsDouble(other)
                                <= Math.sqrt(topology.cell(other).areaSquareMetres()) / 2)
                .min(Comparator.comparingDouble(metres));
    }

    private Found around(int cell, HandLine line, Scope scope) {
        Parts among = line.within() > 0
                ? new Parts(topology, scope, line.within())
                : parts.computeIfAbsent(scope, each -> new Parts(topology, each, 0));
        int part = line.within() > 0 ? cell : among.holding(cell).get(0);
        String id = idOf(scope, topology.cell(cell));
        return new Found(
                scope,
                id,
                scope == Scope.LOCATION && line.within() == 0 ? id : among.name(part),
                among.members(part).stream().map(topology::cell).toList(),
                "");
    }

    private static Found lost(HandLine line, String why) {
        return new Found(Scope.LOCATION, "", line.where(), List.of(), why);
    }
}
