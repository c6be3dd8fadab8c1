package dev.landwright.terrain;

import dev.landwright.problem.ProblemException;
import dev.landwright.wording.Numbers;

/** Where on the globe a map's top and bottom edges lie, in degrees north. Derived temperature follows them. */
public record Latitudes(double north, double south) {
    public Latitudes {
        if (!(south >= -90 && south < north && north <= 90)) {
            throw new ProblemException("A map cannot run from latitude " + Numbers.text(north) + " in the north to "
                    + Numbers.text(south) + " in the south. North must be the greater, and both from -90 to 90.");
        }
    }
}
