package dev.landwright.terrain.derive;

import dev.landwright.pack.Tiles;
import dev.landwright.terrain.Level;
import dev.landwright.terrain.WorldData;
import dev.landwright.terrain.raster.Raster;
import java.util.Comparator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Chooses the grid that a map is worked on. */
public final class Resolution {
    private static final int USUAL_LOCATIONS = 1_500;
    private static final int USUAL_TEXELS = 640 * 480;
    private static final int FEWEST_TEXELS = 240 * 180;
    private static final int MOST_TEXELS = 12_000_000;
    private static final int MOST_KEPT_FOR_LOCATION_IDS = 4_500_000;

    private static final int TEXELS_A_TILE = 24;

    private Resolution() {}

    /**
     * A grid that suits the count: 200 texels a Location up to 1,500 of them, and 40 by 150,000, to bound memory. A tile
     * has no border to draw, and needs fewer.
     */
    public static Grid suiting(
            double widthMetres, double heightMetres, int locations, @Nullable Tiles tiles, boolean wraps) {
        return covering(widthMetres, heightMetres, texelsFor(locations, tiles), wraps);
    }

    private static double texelsFor(int locations, @Nullable Tiles tiles) {
        double scale = (double) locations / USUAL_LOCATIONS;
        double texels = tiles != null
                ? TEXELS_A_TILE * tiles.count()
                : USUAL_TEXELS * (scale > 1 ? StrictMath.pow(scale, 0.65) : scale);
        return Math.max(FEWEST_TEXELS, Math.min(MOST_TEXELS, texels));
    }

    private static Grid covering(double widthMetres, double heightMetres, double texels, boolean wraps) {
        int width = (int) Math.round(Math.sqrt(texels * widthMetres / heightMetres));
        return new Grid(width, (int) Math.round(heightMetres / widthMetres * width), widthMetres / width, wraps);
    }

    /** Keeps the pixels of the raster that draws the borders, if they are square and neither too few nor too many. */
    static Grid of(WorldData data, int locations, @Nullable Tiles tiles) {
        int ids = data.ids().values().stream()
                .mapToInt(texture -> texture.definitions().size())
                .max()
                .orElse(0);
        double wanted = texelsFor(Math.max(locations, ids), tiles);
        double most =
                data.ids().containsKey(Level.LOCATION) ? Math.max(MOST_KEPT_FOR_LOCATION_IDS, 2 * wanted) : 4 * wanted;
        most = Math.min(MOST_TEXELS, most);
        Raster finest = finest(data);
        double pixelMetres = data.widthMetres() / finest.width();
        boolean square = Math.abs(pixelMetres * finest.height() / data.heightMetres() - 1) < 0.002;
        if (square && finest.size() >= 0.9 * wanted && finest.size() <= most) {
            return new Grid(finest.width(), finest.height(), pixelMetres, data.wraps());
        }
        return covering(
                data.widthMetres(),
                data.heightMetres(),
                Math.max(wanted, Math.min(finest.size(), most / 2)),
                data.wraps());
    }

    private static Raster finest(WorldData data) {
        Stream<Raster> rasters = data.ids().isEmpty()
                ? Stream.concat(
                        data.layers().values().stream().map(Raster::of),
                        data.biomes().stream().map(Raster::of))
                : data.ids().values().stream().map(Raster::of);
        return rasters.max(Comparator.comparingInt(Raster::size)).orElse(new Raster(1, 1));
    }
}
