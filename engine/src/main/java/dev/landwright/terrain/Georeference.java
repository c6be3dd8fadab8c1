package dev.landwright.terrain;

import dev.landwright.problem.ProblemException;

/**
 * Where a map's outer edges lie.
 *
 * @param crs a PROJ string, in degrees if it is {@code +proj=longlat} and otherwise in metres; empty for a plane in
 *     metres that lies nowhere
 */
public record Georeference(String crs, double west, double east, double south, double north) {
    /** Longitude and latitude on WGS 84. */
    public static final String DEGREES = "+proj=longlat +datum=WGS84";

    public Georeference {
        if (!(west < east && south < north && Double.isFinite(east - west + north - south))) {
            throw new ProblemException("West must be less than east, and south less than north.");
        }
    }

    public boolean inDegrees() {
        return crs.startsWith("+proj=longlat");
    }
}
