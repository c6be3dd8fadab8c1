package dev.landwright.terrain.earth;

import dev.landwright.problem.ProblemException;
import dev.landwright.terrain.Georeference;
import dev.landwright.terrain.Latitudes;
import dev.landwright.wording.Numbers;
import java.util.DoubleSummaryStatistics;
import java.util.Optional;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The ground that a map covers. A point of it is two shares: of the width from the west, and of the height from the north. */
public final class Footprint {
    private static final double METRES_A_DEGREE = 111_195;
    private static final double EARTH_RADIUS = 6_378_137;

    /** A projection that is this nearly true was made for the place, and its metres are the ones that people quote. */
    private static final double TRUE_ENOUGH = 0.02;

    /** A raster of the globe often repeats its first column, or states the middles of its outer pixels as its edges. */
    private static final double GLOBE_SLACK_DEGREES = 2.5;

    private final Georeference place;
    private final @Nullable Projector projector;
    private final Projector.Scale scale;
    private final double middleLongitude;

    /** Throws a {@link ProblemException} if the projection is unknown, or the map lies off its globe. */
    public Footprint(Georeference place) {
        this.place = place;
        projector =
                place.crs().isEmpty() || place.crs().equals(Georeference.DEGREES) ? null : Projector.of(place.crs());
        double x = (place.west() + place.east()) / 2;
        double y = (place.south() + place.north()) / 2;
        middleLongitude = Math.IEEEremainder(projector == null ? x : projector.degreesOf(x, y)[0], 360);
        if (place.inDegrees()) {
            double degree = isOnEarth() || projector == null ? METRES_A_DEGREE : Math.toRadians(projector.radius());
            scale = new Projector.Scale(degree * StrictMath.cos(Math.toRadians(y)), degree);
        } else {
            Projector.Scale measured = projector == null ? new Projector.Scale(1, 1) : projector.scaleAt(x, y);
            boolean trueEnough =
                    Math.abs(measured.across() - 1) <= TRUE_ENOUGH && Math.abs(measured.down() - 1) <= TRUE_ENOUGH;
            scale = trueEnough ? new Projector.Scale(1, 1) : measured;
        }
        if (!(scale.across() > 0 && scale.down() > 0)
                || (place.inDegrees() && Math.abs(y) >= 90)
                || (projector != null && !projector.leadsBackTo(x, y))) {
            throw new ProblemException("The middle of the map, at " + Numbers.text(x) + " east and " + Numbers.text(y)
                    + " north, cannot be found on the globe in " + place.crs() + ".");
        }
    }

    public Georeference place() {
        return place;
    }

    /** False for a plane, and for the Moon or Mars. */
    public boolean isOnEarth() {
        return projector == null ? place.inDegrees() : Math.abs(projector.radius() / EARTH_RADIUS - 1) < 0.01;
    }

    /** Whether the east and west edges are one meridian, all the way down. They are not on an oval map of the world. */
    public boolean spansGlobe() {
        // The two ends alone cannot tell a whole turn from none, so each quarter is measured.
        return DoubleStream.of(0.02, 0.5, 0.98)
                .flatMap(down -> DoubleStream.of(0, 0.25, 0.5, 0.75)
                        .map(across -> degreesAt(across + 0.25, down)[0] - degreesAt(across, down)[0]))
                .allMatch(quarter -> Math.abs(4 * Math.IEEEremainder(quarter, 360) - 360) <= GLOBE_SLACK_DEGREES);
    }

    /** Whole metres, true at the middle of the map. */
    public double widthMetres() {
        return Math.rint((place.east() - place.west()) * scale.across());
    }

    public double heightMetres() {
        return Math.rint((place.north() - place.south()) * scale.down());
    }

    /** Those that a line down the middle of the map runs between. */
    public Optional<Latitudes> latitudes() {
        if (place.inDegrees()) {
            return Optional.of(new Latitudes(Math.min(90, place.north()), Math.max(-90, place.south())));
        }
        DoubleSummaryStatistics span = IntStream.rangeClosed(0, 8)
                .mapToDouble(step -> degreesAt(0.5, step / 8.0)[1])
                .filter(latitude -> Math.abs(latitude) <= 90)
                .summaryStatistics();
        return span.getMin() < span.getMax()
                ? Optional.of(new Latitudes(span.getMax(), span.getMin()))
                : Optional.empty();
    }

    /**
     * Longitude and latitude on WGS 84, to seven decimals, or NaNs off the globe. On a map that lies across the 180th
     * meridian, longitudes run on past it.
     */
    public double[] degreesAt(double across, double down) {
        double x = place.west() + across * (place.east() - place.west());
        double y = place.north() - down * (place.north() - place.south());
        if (place.crs().isEmpty()) {
            return new double[] {Double.NaN, Double.NaN};
        }
        double[] degrees = projector == null ? new double[] {x, y} : projector.degreesOf(x, y);
        // The two edges of a map of the whole world are one meridian, and each must stay on its own side.
        double near = middleLongitude + (place.inDegrees() ? x - (place.west() + place.east()) / 2 : across - 0.5);
        return new double[] {
            Math.rint(nearest(degrees[0], near) * 1e7) / 1e7 + 0.0,
            Math.rint(Math.max(-90, Math.min(90, degrees[1])) * 1e7) / 1e7 + 0.0
        };
    }

    /** Longitude and latitude. A point off the globe, as in a corner of a map of the world, is drawn in to its rim. */
    public double[] degreesNear(double across, double down) {
        double[] degrees = degreesAt(across, down);
        for (int percent = 99; percent >= 0 && Double.isNaN(degrees[0] + degrees[1]); percent--) {
            degrees = degreesAt(0.5 + (across - 0.5) * percent / 100, 0.5 + (down - 0.5) * percent / 100);
        }
        return degrees;
    }

    private static double nearest(double longitude, double near) {
        return longitude + 360 * Math.rint((near - longitude) / 360);
    }

    /** Where a point of this lies on another map, in shares that may be outside 0 to 1, or NaNs. */
    public double[] sharesOn(Footprint other, double across, double down) {
        Georeference there = other.place;
        double[] point = {
            place.west() + across * (place.east() - place.west()),
            place.north() - down * (place.north() - place.south())
        };
        if (!place.crs().equals(there.crs())) {
            point = degreesAt(across, down);
            point = other.projector == null ? point : other.projector.coordinatesOf(point[0], point[1]);
        }
        double x = there.inDegrees() ? nearest(point[0], (there.west() + there.east()) / 2) : point[0];
        return new double[] {
            (x - there.west()) / (there.east() - there.west()),
            (there.north() - point[1]) / (there.north() - there.south())
        };
    }
}
