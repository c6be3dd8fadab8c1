package dev.landwright.terrain.derive;

import dev.landwright.noise.hash.HashNoise;
import dev.landwright.pack.catalog.TerrainCatalog;
import dev.landwright.terrain.Layer;
import dev.landwright.terrain.earth.Footprint;
import dev.landwright.terrain.raster.Fractal;
import dev.landwright.terrain.raster.Raster;
import dev.landwright.terrain.raster.Resampler;
import dev.landwright.terrain.water.GroundMap;
import dev.landwright.yaml.Between;
import java.util.stream.IntStream;

/** Temperature from latitude and height, and moisture from the wind. A planet has belts of both wind and rain. */
record Weather(Supplied supplied, GroundMap ground, Layer elevation, TerrainCatalog.Climate settings, long seed) {
    private static final int COARSENING = 4;
    private static final double WIDEST_SPAN_DEGREES = 44;
    private static final float WARMING_DEGREES = 8;
    private static final float BEND = 10;

    /** A land less wide than this has no room for both desert and rainforest. */
    private static final float EVERY_CLIMATE_KM = 330;

    /** A map that spans more degrees of latitude is a planet, though it may not wrap. */
    private static final double PLANET_DEGREES = 120;

    /** How far the belts of rain wander north and south. */
    private static final float MEANDER_DEGREES = 11;

    private static final float CHILL_DEGREES = 5;

    /** The belts make most of a planet's variety, so its moisture varies about them by only this share of the spread. */
    private static final double SPREAD_IN_A_BELT = 0.8;

    /** From the south edge to the north: the map's own, or else where the seed puts it. */
    Between latitudes() {
        double half =
                Math.min(WIDEST_SPAN_DEGREES, supplied.grid().heightMetres() / 1e6 * settings.degreesPerThousandKm())
                        / 2;
        double middle = settings.latitude().at(luck("latitude"));
        return supplied.data()
                .latitudes()
                .map(own -> new Between(own.south(), own.north()))
                .orElse(supplied.grid().wraps() ? new Between(-90, 90) : new Between(middle - half, middle + half));
    }

    private boolean isPlanet() {
        return supplied.grid().wraps() || latitudes().most() - latitudes().least() > PLANET_DEGREES;
    }

    /** A projection of the whole globe may space its parallels far from evenly. */
    private float[] latitudeOfRows(int rows) {
        Between span = latitudes();
        Footprint footprint = supplied.data()
                .georeference()
                .filter(place -> !place.inDegrees() && !place.crs().isEmpty())
                .map(Footprint::new)
                .orElse(null);
        float[] degrees = new float[rows];
        for (int y = 0; y < rows; y++) {
            double down = (y + 0.5) / rows;
            degrees[y] =
                    (float) (footprint == null ? span.at(1 - down) : footprint.degreesNear(0.5, down)[1]);
        }
        return degrees;
    }

    float[] temperature() {
        Grid grid = supplied.grid();
        double north = latitudes().most();
        double south = latitudes().least();
        float lapse = (float) settings.lapse() / 1000;
        float[] temperature = new float[grid.size()];
        float[] ofPlanet = isPlanet() ? latitudeOfRows(grid.height()) : null;
        for (int y = 0; y < grid.height(); y++) {
            double poleward = Math.min(1, Math.abs(north + (south - north) * (y + 0.5) / grid.height()) / 90);
            double range = settings.pole() - settings.equator();
            float atSeaLevel = (float) (settings.equator()
                    + (ofPlanet == null
                            ? range * poleward * poleward
                            : range * (1 - StrictMath.cos(Math.toRadians(ofPlanet[y])))));
            for (int texel = y * grid.width(); texel < (y + 1) * grid.width(); texel++) {
                temperature[texel] = atSeaLevel - lapse * Raster.greater(0, elevation.at(texel));
            }
        }
        if (ofPlanet != null) {
            chillUnevenly(temperature, ofPlanet);
        }
        return temperature;
    }

    /** Cold air reaches further from the poles in some places, or the edge of the ice would be a ruled line. */
    private void chillUnevenly(float[] temperature, float[] latitudeOfRow) {
        int width = supplied.grid().width();
        float[] chill = new Fractal(supplied.raster(), seed).rolling("chill", width / 14.0, width / 80.0, 0.6);
        for (int texel = 0; texel < chill.length; texel++) {
            temperature[texel] -=
                    CHILL_DEGREES * Raster.step(-1, 1, chill[texel]) * Math.abs(latitudeOfRow[texel / width]) / 90;
        }
    }

    /** The moisture that feeds rivers. On a planet's ice caps it stays where it falls. */
    float[] runoff(float[] moisture, float[] temperature) {
        if (!isPlanet()) {
            return moisture;
        }
        float[] runoff = new float[moisture.length];
        for (int texel = 0; texel < runoff.length; texel++) {
            runoff[texel] = moisture[texel] * Raster.step(-14, -6, temperature[texel]);
        }
        return runoff;
    }

    /** Weather is broad, so it is worked out on a coarser grid. Cold ground keeps more of its rain. */
    float[] moisture(float[] temperature) {
        Raster fine = supplied.raster();
        Raster coarse = fine.resized(Math.max(1, fine.width() / COARSENING), Math.max(1, fine.height() / COARSENING));
        Resampler back = new Resampler(coarse, fine);
        float[] heights = new float[coarse.size()];
        boolean[] land = new boolean[coarse.size()];
        for (int cell = 0; cell < heights.length; cell++) {
            int texel = back.texelOf(cell);
            land[cell] = ground.isLand(texel);
            heights[cell] = Raster.greater(0, elevation.at(texel));
        }
        double cellKm = supplied.grid().widthMetres() / coarse.width() / 1000;
        Winds winds = new Winds(coarse, (float) cellKm, coarse.mean(heights, 1), land);
        float[] rain = coarse.blur(
                isPlanet() ? winds.rainByLatitude(latitudeOfRows(coarse.height())) : winds.rainFromWest(), 2);
        standardise(rain, land);
        double longest = Math.max(12, Math.min(coarse.width() / 4.0, 260 / cellKm));
        float[] belts = isPlanet() ? belts(coarse) : null;
        float[] chance = new Fractal(coarse, seed).rolling("rain", longest, 3, 0.62);
        for (int cell = 0; cell < rain.length; cell++) {
            rain[cell] += (belts == null ? 2.1f : 1.2f) * chance[cell];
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
            float moisture = belts == null
                    ? (float) (mean + spread * rain[cell]) + kept
                    : Raster.lesser(wettest(degrees), belts[cell] + (float) (SPREAD_IN_A_BELT * spread * rain[cell]));
            rain[cell] = Raster.clamp(keptAboveDriest(moisture, degrees), 0, 100);
        }
        return back.smooth(rain);
    }

    private float[] belts(Raster raster) {
        TerrainCatalog.Belts usual = settings.belts();
        float[] latitudes = latitudeOfRows(raster.height());
        float[] belts = new Fractal(raster, seed).rolling("belts", raster.width() / 8.0, raster.width() / 50.0, 0.6);
        for (int cell = 0; cell < belts.length; cell++) {
            float degrees = Math.abs(latitudes[cell / raster.width()] + MEANDER_DEGREES * belts[cell]);
            belts[cell] = (float) (usual.equator()
                    + (usual.subtropics() - usual.equator()) * Raster.step(2, 24, degrees)
                    + (usual.temperate() - usual.subtropics()) * Raster.step(26, 52, degrees)
                    + (usual.poles() - usual.temperate()) * Raster.step(60, 90, degrees));
        }
        return belts;
    }

    /** Frozen air holds little water, so the trees end at the frost however near the sea is. */
    private float wettest(float degrees) {
        float polar = (float) settings.belts().poles();
        return polar + (100 - polar) * Raster.step(-3.5f, 3, degrees);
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
