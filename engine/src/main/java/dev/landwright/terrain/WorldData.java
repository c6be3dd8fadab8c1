package dev.landwright.terrain;

import dev.landwright.pack.Tiles;
import dev.landwright.pack.WorldPlan;
import dev.landwright.problem.ProblemException;
import dev.landwright.terrain.earth.Footprint;
import dev.landwright.wording.Numbers;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.OptionalLong;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * What a provider knows of a map. Whatever is here is the truth, and only what is missing is derived. Every raster
 * covers the whole extent, at a resolution of its own. Something must tell land from water: elevation, a water mask,
 * or ids with kinds.
 *
 * <pre>{@code
 * WorldData data = WorldData.covering(400_000, 300_000)
 *         .layer(Field.ELEVATION, new Layer(800, 600, heights))
 *         .customLayer("salinity", Layer.of(80, 60, (x, y) -> salt[y][x]))
 *         .build();
 * }</pre>
 *
 * @param tiles the grid that it asks for in place of a count
 * @param wraps whether the east and west edges meet, unless the user says otherwise
 * @param starts how many starts it asks for when the user names no number
 * @param seed the seed that the map asks for when the user names none
 * @param locations the count of Locations that it asks for when the user names none
 * @param georeference where on Earth it lies, for world.geojson
 * @param biomes whose definitions' ids are biomes of the catalog, or their aliases
 * @param customLayers an author's own, by name
 * @param definitions names, kinds and parents on levels that have no texture, whose ground is that of their children
 * @param notes what the provider assumed or mended, in sentences for the user
 */
public record WorldData(
        double widthMetres,
        double heightMetres,
        Optional<Tiles> tiles,
        boolean wraps,
        OptionalInt starts,
        OptionalLong seed,
        OptionalInt locations,
        Optional<Latitudes> latitudes,
        Optional<Georeference> georeference,
        Map<Field, Layer> layers,
        Optional<IdTexture> biomes,
        Map<String, Layer> customLayers,
        Map<Level, IdTexture> ids,
        Map<Level, List<Definition>> definitions,
        Map<Graph.Kind, Graph> graphs,
        List<String> notes) {
    private static final double MIN_METRES = 10;
    private static final double MAX_METRES = 1e9;
    private static final int MAX_ASPECT = 100;

    public WorldData {
        checkExtent(widthMetres, heightMetres);
        layers = sorted(layers);
        customLayers = sorted(customLayers);
        ids = sorted(ids);
        definitions = sorted(definitions);
        graphs = sorted(graphs);
        notes = List.copyOf(notes);
    }

    private static void checkExtent(double widthMetres, double heightMetres) {
        if (!(Math.min(widthMetres, heightMetres) >= MIN_METRES && Math.max(widthMetres, heightMetres) <= MAX_METRES)) {
            throw new ProblemException("A map of " + Numbers.text(widthMetres) + " by " + Numbers.text(heightMetres)
                    + " m is outside the limits of 10 m to a million km a side. Check its scale.");
        }
        if (Math.max(widthMetres, heightMetres) > MAX_ASPECT * Math.min(widthMetres, heightMetres)) {
            throw new ProblemException("A map of " + Numbers.text(widthMetres) + " by " + Numbers.text(heightMetres)
                    + " m is over the limit of " + MAX_ASPECT + " times as long as it is wide. Check its scale.");
        }
    }

    private static <K, V> Map<K, V> sorted(Map<K, V> map) {
        return Collections.unmodifiableMap(new TreeMap<>(map));
    }

    /** The same map, asking for this seed and count. */
    public WorldData asking(long newSeed, OptionalInt newLocations) {
        return asking(newSeed, newLocations, newLocations.isPresent() ? Optional.empty() : tiles, wraps, starts);
    }

    /** The same map, asking for this seed and for what the plan states. What that leaves open stays as it is. */
    public WorldData asking(long newSeed, WorldPlan stated) {
        WorldPlan all = stated.or(plan());
        return asking(
                newSeed,
                optional(all.locations()),
                Optional.ofNullable(all.tiles()),
                Boolean.TRUE.equals(all.wrap()),
                optional(all.starts()));
    }

    /** What the map asks for where the user does not. */
    public WorldPlan plan() {
        return new WorldPlan(
                locations.isPresent() ? locations.getAsInt() : null,
                tiles.orElse(null),
                wraps,
                starts.isPresent() ? starts.getAsInt() : null);
    }

    private static OptionalInt optional(@Nullable Integer number) {
        return number == null ? OptionalInt.empty() : OptionalInt.of(number);
    }

    private WorldData asking(
            long newSeed, OptionalInt newLocations, Optional<Tiles> newTiles, boolean newWraps, OptionalInt newStarts) {
        return new WorldData(
                widthMetres,
                heightMetres,
                newTiles,
                newWraps,
                newStarts,
                OptionalLong.of(newSeed),
                newLocations,
                latitudes,
                georeference,
                layers,
                biomes,
                customLayers,
                ids,
                definitions,
                graphs,
                notes);
    }

    /** Starts a map of this size. */
    public static Builder covering(double widthMetres, double heightMetres) {
        return new Builder(widthMetres, heightMetres);
    }

    /** Gathers the parts of a {@link WorldData}, all of them optional. */
    public static final class Builder {
        private final double widthMetres;
        private final double heightMetres;
        private final Map<Field, Layer> layers = new TreeMap<>();
        private final Map<String, Layer> customLayers = new TreeMap<>();
        private final Map<Level, IdTexture> ids = new TreeMap<>();
        private final Map<Level, List<Definition>> definitions = new TreeMap<>();
        private final Map<Graph.Kind, Graph> graphs = new TreeMap<>();
        private final List<String> notes = new ArrayList<>();
        private Optional<Tiles> tiles = Optional.empty();
        private Optional<Boolean> wraps = Optional.empty();
        private OptionalInt starts = OptionalInt.empty();
        private OptionalLong seed = OptionalLong.empty();
        private OptionalInt locations = OptionalInt.empty();
        private Optional<Latitudes> latitudes = Optional.empty();
        private Optional<Georeference> georeference = Optional.empty();
        private Optional<IdTexture> biomes = Optional.empty();

        private Builder(double widthMetres, double heightMetres) {
            checkExtent(widthMetres, heightMetres);
            this.widthMetres = widthMetres;
            this.heightMetres = heightMetres;
        }

        /** The grid to cut it into, unless the user asks for another or for a count. */
        public Builder tiles(Tiles grid) {
            tiles = Optional.of(grid);
            return this;
        }

        /** Whether the east and west edges meet. If this is not called, they do where the georeference spans the globe. */
        public Builder wraps(boolean value) {
            wraps = Optional.of(value);
            return this;
        }

        /** How many starts its worlds have, unless the user asks for another number. */
        public Builder starts(int count) {
            starts = OptionalInt.of(count);
            return this;
        }

        public Builder seed(long value) {
            seed = OptionalLong.of(value);
            return this;
        }

        public Builder locations(int count) {
            locations = OptionalInt.of(count);
            return this;
        }

        public Builder latitudes(double north, double south) {
            latitudes = Optional.of(new Latitudes(north, south));
            return this;
        }

        public Builder georeference(Georeference place) {
            georeference = Optional.of(place);
            return this;
        }

        public Builder layer(Field field, Layer layer) {
            layers.put(field, layer);
            return this;
        }

        public Builder biomes(IdTexture texture) {
            biomes = Optional.of(texture);
            return this;
        }

        public Builder customLayer(String name, Layer layer) {
            customLayers.put(name, layer);
            return this;
        }

        public Builder ids(Level level, IdTexture texture) {
            ids.put(level, texture);
            return this;
        }

        public Builder definitions(Level level, List<Definition> list) {
            definitions.put(level, List.copyOf(list));
            return this;
        }

        public Builder graph(Graph.Kind kind, Graph graph) {
            graphs.put(kind, graph);
            return this;
        }

        public Builder note(String sentence) {
            notes.add(sentence);
            return this;
        }

        public WorldData build() {
            return new WorldData(
                    widthMetres,
                    heightMetres,
                    tiles,
                    wraps.orElseGet(() -> georeference
                            .filter(place -> new Footprint(place).spansGlobe())
                            .isPresent()),
                    starts,
                    seed,
                    locations,
                    latitudes,
                    georeference,
                    layers,
                    biomes,
                    customLayers,
                    ids,
                    definitions,
                    graphs,
                    notes);
        }
    }
}
