package dev.landwright.location.cut;

import dev.landwright.location.Geography;
import dev.landwright.location.GeographyAssembler;
import dev.landwright.location.Plot;
import dev.landwright.noise.Noise;
import dev.landwright.pack.Catalog;
import dev.landwright.pack.Measure;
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
    /** Islands can make more Locations than were asked for. */
    private static final int MOST_CELLS = Scale.MOST_LOCATIONS + Scale.MOST_LOCATIONS / 10;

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
        locations.ifPresent(GeographyAssembler::checkCount);
        List<String> notes = new ArrayList<>();
        Cut cut = new Cut(terrain, catalog.scale(), seed, locations, notes);
        if (cut.count() == 0) {
            throw new ProblemException("The map has neither land nor water. Check its no-data value.");
        }
        if (cut.count() > MOST_CELLS) {
            throw new ProblemException("The map falls into " + cut.count() + " separate Locations, and the limit is "
                    + MOST_CELLS + ". Check that its id textures are not blurred or noisy.");
        }
        for (String layer : terrain.customLayers().keySet()) {
            String measure = Measure.LAYER + layer;
            if (terrain.provenance().supplied().contains(layer)
                    && catalog.facts().values().stream().noneMatch(fact -> measure.equals(fact.measure()))) {
                notes.add(
                        "No fact reads the layer " + layer + ". To use it, add one with \"measure: " + measure + "\".");
            }
        }
        GroundSurvey ground = new GroundSurvey(terrain, catalog.scale(), cut);
        List<Plot> plots =
                Links.join(new PlotTracer(terrain, catalog.scale(), cut, ground).plots(), terrain, cut, notes);
        return new GeographyAssembler(catalog, noise, seed, plots)
                .assemble(
                        terrain.grid().widthMetres(),
                        terrain.grid().heightMetres(),
                        ground.measures(),
                        Map.of(),
                        notes);
    }
}
