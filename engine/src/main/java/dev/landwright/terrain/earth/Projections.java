package dev.landwright.terrain.earth;

import dev.landwright.wording.Words;
import java.util.List;
import java.util.Optional;

/** What GeoTIFF and well-known text call the projections that a file may spell out, where it has no code for its own. */
public final class Projections {
    private static final int NO_NUMBER = -1;

    /** {@code names} is a pattern for the name in well-known text, in small letters and without punctuation. */
    private record Spelling(String proj, int geoTiff, String names) {}

    private static final List<Spelling> SPELLINGS = List.of(
            new Spelling("tmerc", 1, "transversemercator|gausskruger"),
            new Spelling("merc", 7, "mercator([12]sp|auxiliarysphere)?"),
            new Spelling("lcc", 8, "lambertconformalconic(2sp)?"),
            new Spelling("lcc", 9, "lambertconformalconic1sp"),
            new Spelling("laea", 10, "lambertazimuthalequalarea"),
            new Spelling("aea", 11, "albers(conicequalarea)?"),
            new Spelling("aeqd", 12, "azimuthalequidistant"),
            new Spelling("stere", 14, "stereographic"),
            new Spelling("polar", 15, "polarstereographic|stereographic(north|south)pole"),
            new Spelling("sterea", 16, "(oblique|double)stereographic"),
            new Spelling("eqc", 17, "equirectangular|equidistantcylindrical|platecarree"),
            new Spelling("cass", 18, "cassini(soldner)?"),
            new Spelling("robin", 23, "robinson"),
            new Spelling("sinu", 24, "sinusoidal"),
            new Spelling("nzmg", 26, "newzealandmapgrid"),
            new Spelling("cea", 28, "cylindricalequalarea|behrmann"),
            new Spelling("omerc", 9815, "hotineobliquemercatorazimuthcenter"),
            new Spelling("moll", NO_NUMBER, "mollweide"));

    private Projections() {}

    public static Optional<String> ofGeoTiff(int number) {
        return SPELLINGS.stream()
                .filter(each -> each.geoTiff() == number)
                .map(Spelling::proj)
                .findFirst();
    }

    static Optional<String> named(String name) {
        return SPELLINGS.stream()
                .filter(each -> Words.key(name).matches(each.names()))
                .map(Spelling::proj)
                .findFirst();
    }
}
