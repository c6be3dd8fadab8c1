package dev.landwright.location;

import dev.landwright.noise.Noise;
import dev.landwright.pack.Catalog;
import dev.landwright.pack.Scale;
import dev.landwright.problem.ProblemException;
import dev.landwright.terrain.Terrain;
import jakarta.inject.Inject;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;

/** Cuts terrain into Locations and measures them. Thread-safe. */
public final class Surveyor {
    private final Noise noise;

    @Inject
    public Surveyor(Noise noise) {
        this.noise = noise;
    }

    /**
     * The notes of the result are its own, without the terrain's.
     *
     * @param locations about how many to cut, land and water together; if empty, the catalog's scale decides
     */
    public Geography survey(Terrain terrain, Catalog catalog, long seed, OptionalInt locations) {
        locations.ifPresent(Surveyor::checkCount);
        List<String> notes = new ArrayList<>();
        Cut cut = new Cut(terrain, catalog.scale(), seed, locations, notes);
        if (cut.count() == 0) {
            throw new ProblemException("The map has neither land nor water. Check its no-data value.");
        }
        if (cut.count() > 2 * Scale.MOST_LOCATIONS) {
            throw new ProblemException("The map falls into " + cut.count() + " separate Locations, and the limit is "
                    + Scale.MOST_LOCATIONS + ". Check that its id textures are not blurred or noisy.");
        }
        GroundSurvey ground = new GroundSurvey(terrain, catalog.scale(), cut);
        List<Plot> plots = new PlotTracer(terrain, catalog.scale(), cut, ground).plots();
        return new Charting(catalog, noise, seed, plots)
                .chart(terrain.grid().widthMetres(), terrain.grid().heightMetres(), ground.measures(), Map.of(), notes);
    }

    public static void checkCount(int locations) {
        if (locations < 1 || locations > Scale.MOST_LOCATIONS) {
            throw new ProblemException("A world has from 1 to " + Scale.MOST_LOCATIONS
                    + " Locations, so it cannot have " + locations + ".");
        }
    }
}
