package dev.landwright.terrain.derive;

import dev.landwright.noise.hash.HashNoise;
import dev.landwright.pack.catalog.TerrainCatalog;
import dev.landwright.terrain.Layer;
import dev.landwright.terrain.raster.Fractal;
import dev.landwright.terrain.raster.Raster;
import dev.landwright.terrain.raster.Resampler;
import dev.landwright.terrain.water.GroundMap;
import dev.landwright.yaml.Between;
import java.util.Arrays;
import java.util.stream.IntStream;

/** Temperature from latitude and height, and rain from a west wind that the sea wets and the mountains wring out. */
record Weather(Supplied supplied, GroundMap ground, Layer elevation, TerrainCatalog.Climate settings, long seed) {
    private static final int COARSENING = 4;
    private static final double WIDEST_SPAN_DEGREES = 44;
    private static final float DRYING_KM = 900;
    private static final float WETTING_KM = 120;
    private static final float WRINGING_METRES = 1300;
    private static final float WARMING_DEGREES = 8;
    private static final float BEND = 10;

    /** A land less wide than this has no room for both desert and rainforest. */
    private static final float EVERY_CLIMATE_KM = 330;

    /** From the south edge to the north: the map's own, or else where the seed puts it. */
    Between latitudes() {
        double half =
                Math.min(WIDEST_SPAN_DEGREES, supplied.grid().heightMetres() / 1e6 * settings.degreesPerThousandKm())
                        / 2;
        double middle = settings.latitude().at(luck("latitude"));
        return supplied.data()
                .latitudes()
                .map(own -> new Between(own.south(), own.north()))
                .orElse(new Between(middle - half, middle + half));
    }

    float[] temperature() {
        Grid grid = supplied.grid();
        double north = latitudes().most();
        double south = latitudes().least();
        float lapse = (float) settings.lapse() / 1000;
        float[] temperature = new float[grid.size()];
        for (int y = 0; y < grid.height(); y++) {
            double poleward = Math.min(1, Math.abs(north + (south - north) * (y + 0.5) / grid.height()) / 90);
            float atSeaLevel =
                    (float) (settings.equator() + (settings.pole() - settings.equator()) * poleward * poleward);
            for (int texel = y * grid.width(); texel < (y + 1) * grid.width(); texel++) {
                temperature[texel] = atSeaLevel - lapse * Raster.greater(0, elevation.at(texel));
            }
        }
        return temperature;
    }

    /** Weather is broad, so it is worked out on a coarser grid. Cold ground keeps more of its rain. */
    float[] moisture(float[] temperature) {
        Raster fine = supplied.raster();
        Raster coarse = new Raster(Math.max(1, fine.width() / COARSENING), Math.max(1, fine.height() / COARSENING));
        Resampler back = new Resampler(coarse, fine);
        float[] heights = new float[coarse.size()];
        boolean[] land = new boolean[coarse.size()];
        for (int cell = 0; cell < heights.length; cell++) {
            int texel = back.texelOf(cell);
            land[cell] = ground.isLand(texel);
            heights[cell] = Raster.greater(0, elevation.at(texel));
        }
        float[] rain = coarse.blur(rain(coarse, coarse.mean(heights, 1), land), 2);
        standardise(rain, land);
        double cellKm = supplied.grid().widthMetres() / coarse.width() / 1000;
        double longest = Math.max(12, Math.min(coarse.width() / 4.0, 260 / cellKm));
        float[] chance = new Fractal(coarse, seed).rolling("rain", longest, 3, 0.62);
        for (int cell = 0; cell < rain.length; cell++) {
            rain[cell] += 2.1f * chance[cell];
        }
        standardise(rain, land);
        double acrossKm = cellKm
                * Math.sqrt((double) IntStream.range(0, land.length)
                        .filter(cell -> land[cell])
                        .count());
        double mean = settings.moisture().at(supplied.data().latitudes().isPresent() ? 0.5 : luck("moisture"));
        double spread = settings.moistureSpread() * Math.max(0.6, Math.min(1, acrossKm / EVERY_CLIMATE_KM));
        for (int cell = 0; cell < rain.length; cell++) {
            float degrees = temperature[back.texelOf(cell)];
            float kept = Raster.clamp(11 - degrees, -8, 8);
            float moisture = (float) (mean + spread * rain[cell]) + kept;
            rain[cell] = Raster.clamp(keptAboveDriest(moisture, degrees), 0, 100);
        }
        return back.smooth(rain);
    }

    private double luck(String purpose) {
        return HashNoise.toUnit(HashNoise.hash(seed, purpose));
    }

    /** Cool land is no desert, however little rain it gets. Moisture bends towards its floor, and so still varies. */
    private float keptAboveDriest(float moisture, float degrees) {
        float coolness = Raster.clamp(1 - (degrees - (float) settings.coolTemperature()) / WARMING_DEGREES, 0, 1);
        float bend = BEND * coolness;
        float knee = (float) settings.coolMoisture() * coolness + bend;
        float lack = knee - moisture;
        return lack <= 0 ? moisture : knee - bend * lack / (lack + bend);
    }

    private float[] rain(Raster raster, float[] heights, boolean[] land) {
        float km = (float) (supplied.grid().widthMetres() / raster.width() / 1000);
        float[] rain = new float[raster.size()];
        float[] humidity = new float[raster.height()];
        Arrays.fill(humidity, 0.85f);
        for (int x = 0; x < raster.width(); x++) {
            float[] upwind = humidity.clone();
            for (int y = 0; y < humidity.length; y++) {
                int cell = y * raster.width() + x;
                float air = 0.25f * upwind[Math.max(0, y - 1)]
                        + 0.35f * upwind[y]
                        + 0.4f * upwind[Math.min(humidity.length - 1, y + 1)];
                float rise = x == 0 ? 0 : Raster.greater(0, heights[cell] - heights[cell - 1]);
                float wrung = rise / (rise + WRINGING_METRES);
                rain[cell] = air * (1 + Raster.lesser(0.7f, 25 * wrung / km));
                humidity[y] = land[cell]
                        ? (air + (0.45f - air) * km / (km + DRYING_KM)) * (1 - wrung)
                        : air + (1 - air) * km / (km + WETTING_KM);
            }
        }
        return rain;
    }

    /** Shifts and scales the values to a mean of 0 and a standard deviation of 1 over the land. */
    private static void standardise(float[] values, boolean[] land) {
        double count = 1e-9;
        double sum = 0;
        double squares = 0;
        for (int cell = 0; cell < values.length; cell++) {
            if (land[cell]) {
                count++;
                sum += values[cell];
                squares += (double) values[cell] * values[cell];
            }
        }
        double mean = sum / count;
        double deviation = Math.sqrt(Math.max(0.0025, squares / count - mean * mean));
        for (int cell = 0; cell < values.length; cell++) {
            values[cell] = (float) ((values[cell] - mean) / deviation);
        }
    }
}
