package dev.landwright.terrain.derive;

import dev.landwright.terrain.raster.Raster;
import java.util.Arrays;

/** Rain from a wind that the sea wets and the mountains wring out. */
final class Winds {
    private static final float DRYING_KM = 900;
    private static final float WETTING_KM = 120;
    private static final float WRINGING_METRES = 1300;

    private final Raster raster;
    private final float km;
    private final float[] heights;
    private final boolean[] land;

    /** {@code km} is across a cell of the raster. */
    Winds(Raster raster, float km, float[] heights, boolean[] land) {
        this.raster = raster;
        this.km = km;
        this.heights = heights;
        this.land = land;
    }

    /** Trade winds blow from the east up to 30 degrees, westerlies up to 65, and polar winds from the east again. */
    float[] rainByLatitude(float[] latitudeOfRow) {
        float[] rain = rainFromWest();
        float[] easterly = rain(-1);
        for (int cell = 0; cell < rain.length; cell++) {
            float degrees = Math.abs(latitudeOfRow[cell / raster.width()]);
            float westerly = Raster.step(24, 36, degrees) * Raster.step(71, 59, degrees);
            rain[cell] = easterly[cell] + westerly * (rain[cell] - easterly[cell]);
        }
        return rain;
    }

    float[] rainFromWest() {
        return rain(1);
    }

    /** Round a planet the wind goes twice, so that it reaches the first column as it left the last. */
    private float[] rain(int eastward) {
        float[] rain = new float[raster.size()];
        float[] humidity = new float[raster.height()];
        Arrays.fill(humidity, 0.85f);
        for (int step = 0; step < raster.width() * (raster.wraps() ? 2 : 1); step++) {
            int x = raster.column(eastward > 0 ? step : raster.width() - 1 - step);
            int behind = raster.column(x - eastward) - x;
            float[] upwind = humidity.clone();
            for (int y = 0; y < humidity.length; y++) {
                int cell = y * raster.width() + x;
                float air = 0.25f * upwind[Math.max(0, y - 1)]
                        + 0.35f * upwind[y]
                        + 0.4f * upwind[Math.min(humidity.length - 1, y + 1)];
                float rise = Raster.greater(0, heights[cell] - heights[cell + behind]);
                float wrung = rise / (rise + WRINGING_METRES);
                rain[cell] = air * (1 + Raster.lesser(0.7f, 25 * wrung / km));
                humidity[y] = land[cell]
                        ? (air + (0.45f - air) * km / (km + DRYING_KM)) * (1 - wrung)
                        : air + (1 - air) * km / (km + WETTING_KM);
            }
        }
        return rain;
    }
}
