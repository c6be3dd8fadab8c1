package dev.landwright.terrain.water;

import dev.landwright.pack.catalog.TerrainCatalog;
import dev.landwright.terrain.Field;
import dev.landwright.terrain.Graph;
import dev.landwright.terrain.Level;
import dev.landwright.terrain.derive.Supplied;
import dev.landwright.terrain.raster.Raster;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.IntStream;

/** Fills hollows with lakes, and gives all water a depth. */
public final class Lakes {
    private static final int FEWEST_TEXELS = 12;

    /** No one lake takes more of the allowance than this. */
    private static final double LARGEST_SHARE = 0.2;

    private final Supplied supplied;
    private final byte[] ground;
    private final float[] hollow;
    private final TerrainCatalog.Water settings;

    public Lakes(Supplied supplied, byte[] ground, float[] hollow, TerrainCatalog.Water settings) {
        this.supplied = supplied;
        this.ground = ground;
        this.hollow = hollow;
        this.settings = settings;
    }

    /** The largest hollows come first, until the allowance is spent. One too large is filled only in its deepest part. */
    public void fillHollows() {
        long land = 0;
        for (byte code : ground) {
            land += code == GroundMap.LAND ? 1 : 0;
        }
        double allowance = land * settings.lakeShare();
        int largest = (int) (allowance * LARGEST_SHARE);
        List<int[]> basins = new ArrayList<>();
        forEachHollow(basin -> {
            if (Math.min(basin.length, largest) >= FEWEST_TEXELS) {
                basins.add(deepest(basin, largest));
            }
        });
        basins.sort(Comparator.comparingInt(basin -> -basin.length));
        for (int[] basin : basins) {
            if (basin.length <= allowance) {
                allowance -= basin.length;
                flood(basin);
            }
        }
    }

    /** A node of the lake graph on dry ground floods the hollow that it lies in. Returns how many found no water. */
    public long fillNamedHollows() {
        BitSet named = supplied.texelsOfNodes(Graph.Kind.LAKE);
        if (!named.isEmpty()
                && !supplied.has(Field.WATER)
                && !supplied.data().ids().containsKey(Level.LOCATION)) {
            forEachHollow(basin -> {
                if (IntStream.of(basin).anyMatch(named::get)) {
                    flood(basin);
                }
            });
        }
        return named.stream().filter(texel -> ground[texel] != GroundMap.LAKE).count();
    }

    private void forEachHollow(Consumer<int[]> visit) {
        float least = (float) settings.lakeDepth();
        supplied.raster().forEachPiece(texel -> hollow[texel] >= least && ground[texel] == GroundMap.LAND, visit);
    }

    private void flood(int[] basin) {
        for (int texel : basin) {
            ground[texel] = GroundMap.LAKE;
        }
    }

    private int[] deepest(int[] basin, int most) {
        if (basin.length <= most) {
            return basin;
        }
        double shore =
                IntStream.of(basin).mapToDouble(texel -> hollow[texel]).sorted().toArray()[basin.length - most];
        return IntStream.of(basin).filter(texel -> hollow[texel] > shore).toArray();
    }

    /** Where the map gives no depths, water deepens away from the shore, and the sea's bed is lowered to match. */
    public float[] depths(float[] heights) {
        boolean soundings = IntStream.range(0, heights.length)
                .anyMatch(texel -> ground[texel] == GroundMap.SEA && heights[texel] < -50);
        float[] offshore = supplied.raster()
                .distance(texel -> ground[texel] == GroundMap.LAND || (soundings && ground[texel] == GroundMap.SEA));
        float perTexel = (float) (settings.deepening() * supplied.grid().texelMetres() / 1000);
        float[] depth = new float[heights.length];
        for (int texel = 0; texel < depth.length; texel++) {
            float likely = Raster.clamp(offshore[texel] * perTexel, 1, 4000);
            if (ground[texel] == GroundMap.SEA) {
                depth[texel] = Raster.greater(likely, -heights[texel]);
                heights[texel] = -depth[texel];
            } else if (ground[texel] == GroundMap.LAKE) {
                depth[texel] = likely;
            } else if (ground[texel] == GroundMap.VOID) {
                heights[texel] = 0;
            }
        }
        return depth;
    }
}
