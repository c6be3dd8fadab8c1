package dev.landwright.terrain.derive;

import dev.landwright.pack.Tiles;
import dev.landwright.pack.catalog.TerrainCatalog;
import dev.landwright.problem.Problem;
import dev.landwright.source.Problems;
import dev.landwright.terrain.Georeference;
import dev.landwright.terrain.Graph;
import dev.landwright.terrain.IdTexture;
import dev.landwright.terrain.Layer;
import dev.landwright.terrain.Level;
import dev.landwright.terrain.Provenance;
import dev.landwright.terrain.WorldData;
import dev.landwright.terrain.earth.Footprint;
import dev.landwright.terrain.water.GroundMap;
import dev.landwright.terrain.water.Rivers;
import dev.landwright.yaml.Between;
import java.util.List;
import java.util.Map;
import java.util.function.DoubleBinaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * A map with every layer present, finite and on one grid. Immutable.
 *
 * @param ground the same throughout each supplied Location
 * @param elevation metres: the ground on land, and the bed under water, which lies below 0 in the sea
 * @param depth metres of water over the bed; 0 on land
 * @param slope percent, up to 100, as a walker would meet it whatever the resolution of the source: about 3 on a
 *     plain, 8 on rolling ground, 20 in uplands and 40 or more in mountains
 * @param roughness from 0, level, to 100, broken, whatever the resolution of the source
 * @param moisture from 0 to 100
 * @param temperature the year's mean in degrees Celsius
 * @param latitudes those of the south and the north edge, which a derived temperature follows
 * @param customLayers by name: the author's own, and "corridor" and "thalweg" if those graphs were supplied, which are
 *     1 along their lines and 0 elsewhere
 * @param ids for each level that was supplied, as a texture or as the parents of a lower level. Every definition has
 *     at least one texel and the void has none. Every Location has a kind. Where two levels are present, each
 *     definition of the lower lies wholly within one of the higher, or wholly outside all of them; on the next level,
 *     that one is its parent. A definition may lie in several pieces, and some ground may belong to none.
 * @param links ferries and straits; empty if the map has none
 * @param notes what was assumed or mended, in sentences for the user
 */
public record Terrain(
        Grid grid,
        GroundMap ground,
        Layer elevation,
        Layer depth,
        Layer slope,
        Layer roughness,
        Rivers rivers,
        Layer moisture,
        Layer temperature,
        Between latitudes,
        Cover cover,
        Map<String, Layer> customLayers,
        Map<Level, IdTexture> ids,
        Graph links,
        Provenance provenance,
        List<String> notes) {
    /**
     * Aligns what was supplied and derives the rest. Throws a {@code ProblemException} with every fault in the data.
     *
     * @param seed varies derived rain and vegetation, and never a coast or a height
     * @param locations about how many Locations the map will be cut into, which sets the grid's resolution
     */
    public static Terrain of(WorldData data, TerrainCatalog catalog, long seed, int locations) {
        return of(data, catalog, seed, locations, null);
    }

    /** The same, for a map that may be cut into tiles. */
    public static Terrain of(WorldData data, TerrainCatalog catalog, long seed, int locations, @Nullable Tiles tiles) {
        return new TerrainDerivation(data, catalog, seed, locations, tiles).run();
    }

    /** By metres east and south of the corner: the true one on Earth, and else evenly between those of the edges. */
    public DoubleBinaryOperator latitude() {
        Georeference place = provenance.georeference();
        if (place == null) {
            return (x, y) -> latitudes.at(1 - y / grid.heightMetres());
        }
        Footprint footprint = new Footprint(place);
        return (x, y) -> footprint.degreesAt(x / grid.widthMetres(), y / grid.heightMetres())[1];
    }

    /** What {@link #of} would refuse in the data, found without deriving anything. */
    public static List<Problem> faultsIn(WorldData data, TerrainCatalog catalog) {
        Problems problems = new Problems();
        new TerrainDerivation(data, catalog, 0, 1, null).align(problems);
        return problems.list();
    }
}
