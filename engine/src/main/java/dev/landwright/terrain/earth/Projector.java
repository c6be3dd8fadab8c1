package dev.landwright.terrain.earth;

import dev.landwright.problem.ProblemException;
import dev.landwright.terrain.Georeference;
import dev.landwright.wording.Numbers;
import java.util.Map;
import java.util.NoSuchElementException;
import org.locationtech.proj4j.BasicCoordinateTransform;
import org.locationtech.proj4j.CRSFactory;
import org.locationtech.proj4j.CoordinateReferenceSystem;
import org.locationtech.proj4j.CoordinateTransform;
import org.locationtech.proj4j.Proj4jException;
import org.locationtech.proj4j.ProjCoordinate;
import org.locationtech.proj4j.datum.Ellipsoid;
import org.locationtech.proj4j.geodesic.Geodesic;

/**
 * Turns one system's coordinates into degrees on WGS 84 and back. proj4j uses {@link Math}, whose last bits differ
 * between platforms, so all that leaves here is rounded, about a million times more coarsely than those bits.
 */
final class Projector {
    /** About a centimetre. */
    private static final double STEPS_A_DEGREE = 1e7;

    private static final double STEPS_A_METRE = 100;
    private static final double PROBE_METRES = 1000;

    /** What a step of a metre east or north on the map covers on the ground. */
    record Scale(double across, double down) {}

    private final Ellipsoid ellipsoid;
    private final boolean inDegrees;
    private final CoordinateTransform toDegrees;
    private final CoordinateTransform fromDegrees;

    private Projector(CoordinateReferenceSystem system, CoordinateReferenceSystem degrees) {
        ellipsoid = system.getProjection().getEllipsoid();
        inDegrees = system.isGeographic();
        toDegrees = new BasicCoordinateTransform(system, degrees);
        fromDegrees = new BasicCoordinateTransform(degrees, system);
    }

    /** Throws a {@link ProblemException} if proj4j cannot work with the PROJ string. */
    static Projector of(String crs) {
        Map<String, String> parameters = CoordinateSystem.parameters(crs);
        try {
            CoordinateReferenceSystem system = system(parameters);
            double squared = system.getProjection().getEllipsoid().getEccentricitySquared();
            if (parameters.getOrDefault("proj", "").matches("sinu|poly") && squared > 0) {
                // proj4j is kilometres out with these, except on a sphere.
                throw CoordinateSystem.unknown(crs);
            }
            double parallel = Math.toRadians(CoordinateSystem.number(parameters, "lat_ts", 0));
            if ("merc".equals(parameters.get("proj")) && parallel != 0) {
                // proj4j overlooks the parallel at which a Mercator is true.
                double sine = StrictMath.sin(parallel);
                parameters.put("k_0", Numbers.exact(StrictMath.cos(parallel) / Math.sqrt(1 - squared * sine * sine)));
                system = system(parameters);
            }
            return new Projector(system, system(CoordinateSystem.parameters(Georeference.DEGREES)));
        } catch (Proj4jException | IllegalArgumentException | NoSuchElementException unsupported) {
            throw CoordinateSystem.unknown(crs);
        }
    }

    /** proj4j misreads a sphere's radius and an inverse flattening, but not the two radii that they stand for. */
    private static CoordinateReferenceSystem system(Map<String, String> parameters) {
        String sphere = parameters.remove("R");
        if (sphere != null) {
            parameters.putAll(Map.of("a", sphere, "b", sphere));
        }
        if (parameters.containsKey("rf")) {
            double radius = CoordinateSystem.number(parameters, "a", 0);
            parameters.put("b", Numbers.exact(radius - radius / CoordinateSystem.number(parameters, "rf", 1)));
            parameters.remove("rf");
        }
        return new CRSFactory().createFromParameters("map", CoordinateSystem.text(parameters));
    }

    /** At the equator, in metres. */
    double radius() {
        return ellipsoid.getA();
    }

    /** Longitude and latitude, or NaNs for a point that is off the globe. */
    double[] degreesOf(double x, double y) {
        return rounded(apply(toDegrees, inDegrees ? Math.IEEEremainder(x, 360) : x, y), STEPS_A_DEGREE);
    }

    double[] coordinatesOf(double longitude, double latitude) {
        return rounded(
                apply(fromDegrees, Math.IEEEremainder(longitude, 360), latitude),
                inDegrees ? STEPS_A_DEGREE : STEPS_A_METRE);
    }

    /** False off the globe, and where proj4j has no inverse and would answer all the same. */
    boolean leadsBackTo(double x, double y) {
        double[] degrees = degreesOf(x, y);
        double[] back = coordinatesOf(degrees[0], degrees[1]);
        return inDegrees || Math.abs(back[0] - x) + Math.abs(back[1] - y) < PROBE_METRES;
    }

    /** Where the projection shears, the scale down is the one that keeps areas true. */
    Scale scaleAt(double x, double y) {
        double across = way(x - PROBE_METRES / 2, y, x + PROBE_METRES / 2, y);
        double down = way(x, y - PROBE_METRES / 2, x, y + PROBE_METRES / 2);
        double diagonal = way(x - PROBE_METRES / 2, y - PROBE_METRES / 2, x + PROBE_METRES / 2, y + PROBE_METRES / 2);
        double cosine = (diagonal * diagonal - across * across - down * down) / (2 * across * down);
        return new Scale(
                Math.rint(across / PROBE_METRES * 1e5) / 1e5,
                Math.rint(down * Math.sqrt(1 - cosine * cosine) / PROBE_METRES * 1e5) / 1e5);
    }

    private double way(double fromX, double fromY, double toX, double toY) {
        ProjCoordinate from = apply(toDegrees, fromX, fromY);
        ProjCoordinate to = apply(toDegrees, toX, toY);
        return new Geodesic(radius(), 1 - ellipsoid.getB() / radius()).Inverse(from.y, from.x, to.y, to.x).s12;
    }

    private static ProjCoordinate apply(CoordinateTransform transform, double x, double y) {
        try {
            return transform.transform(new ProjCoordinate(x, y), new ProjCoordinate());
        } catch (Proj4jException | IllegalStateException outside) {
            return new ProjCoordinate(Double.NaN, Double.NaN);
        }
    }

    private static double[] rounded(ProjCoordinate point, double steps) {
        return new double[] {Math.rint(point.x * steps) / steps + 0.0, Math.rint(point.y * steps) / steps + 0.0};
    }
}
