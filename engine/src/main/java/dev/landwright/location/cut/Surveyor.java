package dev.landwright.location.cut;

import dev.landwright.location.Cutter;
import dev.landwright.location.assembly.CellDraft;
import dev.landwright.location.assembly.Geography;
import dev.landwright.location.assembly.GeographyAssembler;
import dev.landwright.noise.Noise;
import dev.landwright.pack.catalog.Catalog;
import dev.landwright.pack.catalog.Measure;
import dev.landwright.terrain.derive.Terrain;
import jakarta.inject.Inject;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.function.DoubleBinaryOperator;

/** Cuts terrain into Locations and measures them. Thread-safe. */
public final class Surveyor {
    private final Noise noise;
    private final Cutter cutter;

    @Inject
    public Surveyor(Noise noise, Cutter cutter) {
        this.noise = noise;
        this.cutter = cutter;
    }

    /**
     * The notes of the result are its own, without the terrain's.
     *
     * @param locations about how many to cut, land and water together; if empty, the catalog's scale decides
     */
    public Geography survey(Terrain terrain, Catalog catalog, long seed, OptionalInt locations) {
        locations.ifPresent(GeographyAssembler::checkCount);
        List<String> notes = new ArrayList<>();
        Cut cut = new TerrainSheet(terrain, catalog.scale(), seed, locations, notes).cutBy(cutter);
        for (String layer : terrain.customLayers().keySet()) {
            String measure = Measure.LAYER + layer;
            if (terrain.provenance().supplied().contains(layer)
                    && catalog.facts().values().stream().noneMatch(fact -> measure.equals(fact.measure()))) {
                notes.add(
                        "No fact reads the layer " + layer + ". To use it, add one with \"measure: " + measure + "\".");
            }
        }
        GroundSurvey ground = new GroundSurvey(terrain, catalog.scale(), cut);
        List<CellDraft> plots = new CellTracer(terrain, catalog.scale(), cut, ground).plots();
        Links.join(plots, terrain, cut, notes);
        Map<String, double[]> measures = ground.measures();
        DoubleBinaryOperator latitude = terrain.latitude();
        measures.put(
                Measure.LATITUDE.id(),
                plots.stream()
                        .mapToDouble(plot -> latitude.applyAsDouble(
                                plot.centroid().x(), plot.centroid().y()))
                        .toArray());
        return new GeographyAssembler(catalog, noise, seed, plots)
                .assemble(terrain.grid().widthMetres(), terrain.grid().heightMetres(), measures, Map.of(), notes);
    }
}
