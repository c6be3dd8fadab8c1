package dev.landwright.terrain.water;

import static dev.landwright.terrain.water.GroundMap.LAKE;
import static dev.landwright.terrain.water.GroundMap.LAND;
import static dev.landwright.terrain.water.GroundMap.SEA;
import static dev.landwright.terrain.water.GroundMap.VOID;

import dev.landwright.pack.catalog.TerrainCatalog;
import dev.landwright.problem.ProblemException;
import dev.landwright.terrain.Definition;
import dev.landwright.terrain.Field;
import dev.landwright.terrain.Graph;
import dev.landwright.terrain.Ground;
import dev.landwright.terrain.IdTexture;
import dev.landwright.terrain.Layer;
import dev.landwright.terrain.Level;
import dev.landwright.terrain.derive.BiomeTable;
import dev.landwright.terrain.derive.MapWording;
import dev.landwright.terrain.derive.Supplied;
import dev.landwright.terrain.raster.Raster;
import dev.landwright.wording.Numbers;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Decides what is land, sea, lake and void. The most explicit word wins: a Location's kind, then masks, then the kinds
 * and outlines of larger ids, then heights, then biomes.
 */
public final class Shores {
    private static final int LARGEST_MENDED_HOLE = 25;

    private final Supplied supplied;
    private final Map<Level, IdTexture> ids;
    private final List<String> notes;
    private final Raster raster;
    private final byte[] ground;
    private boolean outlined;

    public Shores(Supplied supplied, Map<Level, IdTexture> ids, List<String> notes) {
        this.supplied = supplied;
        this.ids = ids;
        this.notes = notes;
        raster = supplied.raster();
        ground = new byte[raster.size()];
    }

    /** The codes of {@link GroundMap}. */
    public byte[] decide(TerrainCatalog.Water settings, BiomeTable table, int @Nullable [] biomes) {
        boolean measured = supplied.has(Field.WATER) || supplied.has(Field.ELEVATION);
        if (measured) {
            paint(supplied.has(Field.WATER) ? supplied.mask(Field.WATER) : belowSeaLevel(), SEA);
        } else {
            markWithoutHeights(table, biomes);
        }
        markVoid();
        if (measured && !supplied.has(Field.WATER)) {
            raiseOutlinedLand();
        }
        if (!(supplied.has(Field.WATER) && supplied.has(Field.LAKES))) {
            findLakes(settings.inlandSeaShare());
        }
        if (!supplied.has(Field.WATER)) {
            Stream.of(Level.REGION, Level.AREA, Level.PROVINCE).forEach(this::applyKinds);
        }
        paint(supplied.mask(Field.LAKES), LAKE);
        settleLocations();
        reportVoid();
        return ground;
    }

    /** Whether the map says where all its water is, so that no lake may be added. */
    public boolean isComplete() {
        return outlined
                || supplied.has(Field.WATER)
                || supplied.has(Field.LAKES)
                || !supplied.has(Field.ELEVATION)
                || supplied.data().graphs().containsKey(Graph.Kind.LAKE)
                || ids.containsKey(Level.LOCATION);
    }

    private void paint(boolean[] inside, byte code) {
        for (int texel = 0; texel < ground.length; texel++) {
            ground[texel] = inside[texel] && ground[texel] != VOID ? code : ground[texel];
        }
    }

    /** Heights are squeezed first, or a deep sea would drown the low shore beside it when the two are blended. */
    private boolean[] belowSeaLevel() {
        Layer elevation = supplied.source(Field.ELEVATION);
        float[] heights = supplied.withoutGaps(elevation);
        return supplied.where(
                elevation, pixel -> (heights[pixel] > 0 ? -1 : 1) - Raster.clamp(heights[pixel] / 60, -0.7f, 0.7f));
    }

    private void markWithoutHeights(BiomeTable table, int @Nullable [] biomes) {
        for (int texel = 0; texel < ground.length; texel++) {
            if (biomes != null && biomes[texel] >= 0) {
                ground[texel] = switch (table.all().get(biomes[texel]).water()) {
                    case NONE -> LAND;
                    case SEA -> SEA;
                    case LAKE -> LAKE;
                };
            } else {
                ground[texel] = hasId(texel) ? LAND : SEA;
            }
        }
    }

    private boolean hasId(int texel) {
        for (IdTexture texture : ids.values()) {
            if (texture.at(texel) >= 0) {
                return true;
            }
        }
        return false;
    }

    private void markVoid() {
        boolean[] missing = supplied.mask(Field.VOID);
        if (supplied.has(Field.ELEVATION) && Supplied.hasGaps(supplied.source(Field.ELEVATION))) {
            Layer elevation = supplied.source(Field.ELEVATION);
            boolean[] gaps = supplied.where(elevation, pixel -> Float.isNaN(elevation.at(pixel)) ? 1 : -1);
            int[] mended = {0};
            raster.forEachPiece(texel -> gaps[texel], hole -> {
                if (hole.length <= LARGEST_MENDED_HOLE) {
                    mended[0]++;
                } else {
                    IntStream.of(hole).forEach(texel -> missing[texel] = true);
                }
            });
            if (mended[0] > 0) {
                notes.add("Heights were filled in for " + Numbers.count(mended[0], "small gap") + " in the elevation.");
            }
        }
        int claimed = 0;
        for (int texel = 0; texel < ground.length; texel++) {
            if (missing[texel] && hasId(texel)) {
                claimed++;
            } else if (missing[texel]) {
                ground[texel] = VOID;
            }
        }
        if (claimed > 0) {
            notes.add(MapWording.percent(claimed, ground.length)
                    + " of the map has ids but no data; it is kept, with the nearest heights.");
        }
    }

    /** Ids that leave the sea blank, and none of which is mostly sea, are a map of the land, truer than coarse heights. */
    private void raiseOutlinedLand() {
        if (ids.isEmpty()
                || ids.values().stream()
                        .flatMap(level -> level.definitions().stream())
                        .anyMatch(id -> id.kind() != null)) {
            return;
        }
        int[] sea = IntStream.range(0, ground.length)
                .filter(texel -> ground[texel] == SEA)
                .toArray();
        int[] drowned = IntStream.of(sea).filter(this::hasId).toArray();
        long named = IntStream.range(0, ground.length).filter(this::hasId).count();
        outlined = drowned.length * 4L < sea.length && drowned.length * 4L < named;
        if (outlined && drowned.length > 0) {
            IntStream.of(drowned).forEach(texel -> ground[texel] = LAND);
            notes.add(
                    MapWording.percent(drowned.length, named)
                            + " of the ground with ids lies at or below sea level; it is kept as land, since the ids leave the sea blank.");
        }
    }

    /** Water is a lake if it is small and enclosed, or if the lake graph has a node in it. */
    private void findLakes(double inlandSeaShare) {
        IntPredicate open = texel -> raster.isEdge(texel) || raster.touches(texel, side -> ground[side] == VOID);
        BitSet named = supplied.texelsOfNodes(Graph.Kind.LAKE);
        raster.forEachPiece(texel -> ground[texel] == SEA, body -> {
            boolean sea = body.length >= inlandSeaShare * ground.length
                    || IntStream.of(body).anyMatch(open);
            if (!sea || (!named.isEmpty() && IntStream.of(body).anyMatch(named::get))) {
                IntStream.of(body).forEach(texel -> ground[texel] = LAKE);
            }
        });
    }

    /** A large id of land may hold lakes. */
    private void applyKinds(Level level) {
        IdTexture texture = ids.get(level);
        for (int texel = 0; texture != null && texel < ground.length; texel++) {
            Ground kind = texture.at(texel) < 0
                    ? null
                    : texture.definitions().get(texture.at(texel)).kind();
            if (kind != null && !(kind == Ground.LAND && ground[texel] == LAKE)) {
                ground[texel] = GroundMap.code(kind);
            }
        }
    }

    /** A Location with no kind takes that of most of its ground. */
    private void settleLocations() {
        IdTexture locations = ids.get(Level.LOCATION);
        if (locations == null) {
            return;
        }
        List<Definition> settled = new ArrayList<>(locations.definitions());
        int[] counts = new int[settled.size() * VOID];
        for (int texel = 0; texel < ground.length; texel++) {
            if (locations.at(texel) >= 0) {
                counts[locations.at(texel) * VOID + ground[texel]]++;
            }
        }
        byte[] codes = new byte[settled.size()];
        for (int index = 0; index < codes.length; index++) {
            int land = counts[index * VOID + LAND];
            int sea = counts[index * VOID + SEA];
            int lake = counts[index * VOID + LAKE];
            Ground commonest = land >= sea + lake ? Ground.LAND : sea >= lake ? Ground.SEA : Ground.LAKE;
            Ground kind = Objects.requireNonNullElse(settled.get(index).kind(), commonest);
            settled.set(index, settled.get(index).withKind(kind));
            codes[index] = GroundMap.code(kind);
        }
        for (int texel = 0; texel < ground.length; texel++) {
            ground[texel] = locations.at(texel) < 0 ? ground[texel] : codes[locations.at(texel)];
        }
        ids.put(Level.LOCATION, locations.withDefinitions(settled));
    }

    private void reportVoid() {
        int count = 0;
        for (byte code : ground) {
            count += code == VOID ? 1 : 0;
        }
        if (count == ground.length) {
            throw new ProblemException("The whole map is void. Check its void mask and no-data value.");
        }
        if (count > 0) {
            notes.add(MapWording.percent(count, ground.length)
                    + " of the map is void, with no data: it is neither land nor water.");
        }
    }
}
