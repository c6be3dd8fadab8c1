package dev.landwright.location.cut;

import dev.landwright.location.Cutter;
import dev.landwright.location.Layout;
import dev.landwright.location.assembly.Geography;
import dev.landwright.location.assembly.GeographyAssembler;
import dev.landwright.noise.Noise;
import dev.landwright.pack.Tiles;
import dev.landwright.pack.catalog.Catalog;
import dev.landwright.pack.catalog.Measure;
import dev.landwright.pack.catalog.Scale;
import dev.landwright.terrain.derive.Terrain;
import jakarta.inject.Inject;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.function.DoubleBinaryOperator;
import org.jspecify.annotations.Nullable;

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
        return survey(terrain, catalog, seed, locations, null);
    }

    /** The same, into tiles unless {@code asked} is null. */
    public Geography survey(Terrain terrain, Catalog catalog, long seed, OptionalInt locations, @Nullable Tiles asked) {
        locations.ifPresent(GeographyAssembler::checkCount);
        List<String> notes = new ArrayList<>();
        Cutter.Cells cells = new TerrainSheet(terrain, catalog.scale(), seed, locations, asked, notes).cutBy(cutter);
        for (String layer : terrain.customLayers().keySet()) {
            String measure = Measure.LAYER + layer;
            if (terrain.provenance().supplied().contains(layer)
                    && catalog.facts().values().stream().noneMatch(fact -> measure.equals(fact.measure()))) {
                notes.add(
                        "No fact reads the layer " + layer + ". To use it, add one with \"measure: " + measure + "\".");
            }
        }
        Cut cut = cells instanceof TileCut tiles ? tiles.cut : (Cut) cells;
        GroundSurvey ground = new GroundSurvey(
                terrain,
                catalog.scale(),
                cut,
                cells instanceof TileCut ? TileCut.heightsOf(terrain) : terrain.elevation());
        Plots plots = cells instanceof TileCut tiles
                ? new TilePlots(terrain, tiles, ground).plots(catalog.scale(), notes)
                : traced(terrain, catalog.scale(), cut, ground);
        Links.join(plots.drafts(), terrain, plots.layout().seam(plots.widthMetres()), cut, notes);
        Map<String, double[]> measures = ground.measures();
        DoubleBinaryOperator latitude = terrain.latitude();
        double east = terrain.grid().widthMetres() / plots.widthMetres();
        double south = terrain.grid().heightMetres() / plots.heightMetres();
        measures.put(
                Measure.LATITUDE.id(),
                plots.drafts().stream()
                        .mapToDouble(plot -> latitude.applyAsDouble(
                                east * plot.centroid().x(),
                                south * plot.centroid().y()))
                        .toArray());
        return new GeographyAssembler(catalog, noise, seed, plots.drafts())
                .assemble(plots.widthMetres(), plots.heightMetres(), plots.layout(), measures, Map.of(), notes)
                .withRivers(plots.rivers());
    }

    private static Plots traced(Terrain terrain, Scale scale, Cut cut, GroundSurvey ground) {
        ground.addRiversOfTexels();
        return new Plots(
                terrain.grid().widthMetres(),
                terrain.grid().heightMetres(),
                new Layout(null, terrain.grid().wraps()),
                new CellTracer(terrain, scale, cut, ground).plots(),
                List.of());
    }
}
