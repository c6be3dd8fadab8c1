package dev.landwright.terrain.derive;

import dev.landwright.pack.Tiles;
import dev.landwright.pack.catalog.TerrainCatalog;
import dev.landwright.pack.catalog.TerrainCatalog.Input;
import dev.landwright.problem.ProblemException;
import dev.landwright.source.Problems;
import dev.landwright.terrain.Field;
import dev.landwright.terrain.Graph;
import dev.landwright.terrain.IdTexture;
import dev.landwright.terrain.Layer;
import dev.landwright.terrain.Level;
import dev.landwright.terrain.Provenance;
import dev.landwright.terrain.WorldData;
import dev.landwright.terrain.ids.IdNesting;
import dev.landwright.terrain.raster.Fractal;
import dev.landwright.terrain.raster.Raster;
import dev.landwright.terrain.water.Drainage;
import dev.landwright.terrain.water.GroundMap;
import dev.landwright.terrain.water.Lakes;
import dev.landwright.terrain.water.Rivers;
import dev.landwright.terrain.water.Shores;
import dev.landwright.wording.Numbers;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Makes a {@link Terrain}: ids and shores, then relief, weather, drainage, and last what grows. */
final class TerrainDerivation {
    /** How much of a derived climate is replaced by that of the supplied biome. */
    private static final float BIOME_WEIGHT = 0.75f;

    /** How far the moisture that chooses a biome varies from place to place, so that woods and fields interlock. */
    private static final float PATCHINESS = 20;

    private static final double WET_REACH_METRES = 5400;

    private final WorldData data;
    private final TerrainCatalog catalog;
    private final long seed;
    private final boolean tiled;
    private final Supplied supplied;
    private final Raster raster;
    private final BiomeTable table;
    private final List<String> notes;
    private final Map<Level, IdTexture> ids = new EnumMap<>(Level.class);
    private int @Nullable [] drawnBiomes;

    TerrainDerivation(WorldData data, TerrainCatalog catalog, long seed, int locations, @Nullable Tiles tiles) {
        tiled = tiles != null;
        this.data = data;
        this.catalog = catalog;
        this.seed = seed;
        supplied = new Supplied(data, Resolution.of(data, locations, tiles));
        raster = supplied.raster();
        table = new BiomeTable(catalog);
        notes = new ArrayList<>(data.notes());
    }

    /** Checks the data, and brings its ids and biomes onto the grid. */
    void align(Problems problems) {
        DataCheck.check(data, problems);
        ids.putAll(IdNesting.align(supplied, problems, notes));
        if (data.biomes().isPresent() && catalog.biomes().isEmpty() && tellsWaterWithoutBiomes()) {
            notes.add("The pack has no terrain.biomes, so the map's biomes are not used.");
        } else {
            drawnBiomes = data.biomes()
                    .map(texture -> table.align(texture, raster, problems))
                    .orElse(null);
        }
    }

    private boolean tellsWaterWithoutBiomes() {
        return supplied.has(Field.WATER)
                || supplied.has(Field.ELEVATION)
                || ids.values().stream()
                        .flatMap(texture -> texture.definitions().stream())
                        .anyMatch(each -> each.kind() != null && each.kind().isWater());
    }

    Terrain run() {
        Problems problems = new Problems();
        align(problems);
        if (!problems.isEmpty()) {
            throw new ProblemException(MapWording.firstOf(problems.list()));
        }

        Shores shores = new Shores(supplied, ids, notes);
        byte[] ground = shores.decide(catalog.water(), table, drawnBiomes);
        int[] knownBiomes = drawnBiomes == null ? null : onLand(drawnBiomes, ground);
        Relief relief = relief(ground, knownBiomes);
        Weather weather = new Weather(supplied, new GroundMap(ground), relief.elevation(), catalog.climate(), seed);
        float[] temperature = supplied.has(Field.TEMPERATURE)
                ? supplied.aligned(Field.TEMPERATURE)
                : suited(weather.temperature(), knownBiomes, TerrainCatalog.Biome::temperature);
        float[] moisture = supplied.has(Field.MOISTURE)
                ? supplied.aligned(Field.MOISTURE)
                : suited(weather.moisture(temperature), knownBiomes, TerrainCatalog.Biome::moisture);

        Drainage drainage = new Drainage(supplied, ground, relief.elevation());
        Lakes lakes = new Lakes(supplied, ground, drainage.hollow(), catalog.water());
        if (!shores.isComplete()) {
            lakes.fillHollows();
        }
        long dry = lakes.fillNamedHollows();
        if (dry > 0) {
            notes.add("The lake graph has " + Numbers.count(dry, "node")
                    + " in no lake or hollow; the ground there is unchanged.");
        }
        Rivers rivers = drainage.rivers(ground, weather.runoff(moisture, temperature), catalog.water(), tiled);
        if (!supplied.texelsOfNodes(Graph.Kind.RIVER).isEmpty()
                && IntStream.range(0, ground.length).noneMatch(rivers::isRiver)) {
            notes.add("No line of the river graph crosses land, so the map has no rivers. Check its coordinates.");
        }
        float[] heights = relief.elevation().values();
        float[] depth = lakes.depths(heights);

        float[] wetness = wetness(ground, rivers, drainage.hollow());
        int[] biomes = biomes(ground, knownBiomes, temperature, moisture);
        for (int texel = 0; texel < moisture.length && !supplied.has(Field.MOISTURE); texel++) {
            moisture[texel] = Raster.lesser(
                    100, moisture[texel] + (float) catalog.climate().watersideMoisture() * wetness[texel] / 100);
        }
        Map<Input, float[]> inputs = new EnumMap<>(Input.class);
        inputs.put(Input.ELEVATION, heights);
        inputs.put(Input.SLOPE, relief.slope().values());
        inputs.put(Input.ROUGHNESS, relief.roughness().values());
        inputs.put(Input.MOISTURE, moisture);
        inputs.put(Input.TEMPERATURE, temperature);
        inputs.put(Input.WETNESS, wetness);
        return new Terrain(
                supplied.grid(),
                new GroundMap(ground),
                supplied.layer(heights),
                supplied.layer(depth),
                relief.slope(),
                relief.roughness(),
                rivers,
                supplied.layer(moisture),
                supplied.layer(temperature),
                weather.latitudes(),
                new CoverMixer(catalog, table, inputs, knownBiomes != null).mix(biomes),
                customLayers(),
                Collections.unmodifiableMap(ids),
                supplied.linksOn(ids.get(Level.LOCATION)),
                Provenance.of(data),
                List.copyOf(notes));
    }

    /** Land that the map leaves blank or paints as water, as happens along a coast, takes the nearest land biome. */
    private int @Nullable [] onLand(int[] drawn, byte[] ground) {
        int[] nearest = raster.nearest(
                texel -> drawn[texel] >= 0 && table.all().get(drawn[texel]).water() == TerrainCatalog.Body.NONE);
        if (nearest[0] < 0) {
            return null;
        }
        int land = 0;
        int borrowed = 0;
        for (int texel = 0; texel < nearest.length; texel++) {
            land += ground[texel] == GroundMap.LAND ? 1 : 0;
            borrowed += ground[texel] == GroundMap.LAND && nearest[texel] != texel ? 1 : 0;
            nearest[texel] = drawn[nearest[texel]];
        }
        if (borrowed * 100L > land) {
            notes.add(
                    MapWording.percent(borrowed, land) + " of the land has no land biome, and takes the nearest one.");
        }
        return nearest;
    }

    private Relief relief(byte[] ground, int @Nullable [] biomes) {
        if (supplied.has(Field.ELEVATION)) {
            return Relief.measure(supplied, ground, catalog.relief());
        }
        notes.add("The map has no heights, so they follow the distance from the sea"
                + (biomes == null ? "." : " and the biomes."));
        int[] usual = biomes;
        if (usual == null) {
            usual = new int[ground.length];
            Arrays.fill(usual, table.forClimate(10, (float)
                    catalog.climate().moisture().at(0.5)));
        }
        return Relief.invent(supplied, ground, table, usual);
    }

    /** A supplied desert must not come out wet. */
    private float[] suited(
            float[] derived, int @Nullable [] biomes, Function<TerrainCatalog.Biome, @Nullable Double> value) {
        if (biomes == null) {
            return derived;
        }
        float[] usual = table.spread(biomes, value);
        for (int texel = 0; texel < usual.length; texel++) {
            usual[texel] = Float.isNaN(usual[texel])
                    ? derived[texel]
                    : derived[texel] + BIOME_WEIGHT * (usual[texel] - derived[texel]);
        }
        return raster.mean(usual, 2);
    }

    /** From 0 to 100. A river is one texel wide, so it is given as much as will still be wet after spreading. */
    private float[] wetness(byte[] ground, Rivers rivers, float[] hollow) {
        int radius = (int) Math.max(
                1, Math.min(3, Math.rint(WET_REACH_METRES / supplied.grid().texelMetres())));
        float ofRiver = 450f * (2 * radius + 1) / 7;
        float deep = (float) catalog.water().lakeDepth();
        float[] water = new float[ground.length];
        for (int texel = 0; texel < water.length; texel++) {
            float standing = ground[texel] == GroundMap.LAKE ? 1 : Raster.lesser(1, 2 * hollow[texel] / deep);
            water[texel] = rivers.isRiver(texel) ? ofRiver : 130 * standing;
        }
        float[] wetness = raster.blur(water, radius);
        for (int texel = 0; texel < wetness.length; texel++) {
            wetness[texel] = Raster.clamp(wetness[texel], 0, 100);
        }
        return wetness;
    }

    private int[] biomes(byte[] ground, int @Nullable [] known, float[] temperature, float[] moisture) {
        float[] patches = new Fractal(raster, seed).rolling("patches", 22, 4, 0.75);
        int[] biomes = new int[ground.length];
        for (int texel = 0; texel < biomes.length; texel++) {
            if (ground[texel] != GroundMap.LAND) {
                biomes[texel] = IdTexture.NONE;
            } else {
                biomes[texel] = known != null
                        ? known[texel]
                        : table.forClimate(temperature[texel], moisture[texel] + PATCHINESS * patches[texel]);
            }
        }
        return biomes;
    }

    private Map<String, Layer> customLayers() {
        Map<String, Layer> layers = new TreeMap<>();
        data.customLayers().forEach((name, layer) -> layers.put(name, supplied.layer(supplied.aligned(layer))));
        for (Graph.Kind kind : data.graphs().keySet()) {
            if (kind.isLayer()) {
                float[] along = new float[raster.size()];
                supplied.forEachEdge(kind, line -> IntStream.of(line).forEach(texel -> along[texel] = 1));
                layers.put(kind.toString(), supplied.layer(along));
            }
        }
        return Collections.unmodifiableMap(layers);
    }
}
