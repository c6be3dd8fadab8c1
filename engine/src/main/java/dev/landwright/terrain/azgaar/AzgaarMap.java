package dev.landwright.terrain.azgaar;

import dev.landwright.pack.catalog.TerrainCatalog;
import dev.landwright.problem.ProblemException;
import dev.landwright.terrain.Definition;
import dev.landwright.terrain.Field;
import dev.landwright.terrain.Graph;
import dev.landwright.terrain.Ground;
import dev.landwright.terrain.IdTexture;
import dev.landwright.terrain.Layer;
import dev.landwright.terrain.Level;
import dev.landwright.terrain.WorldData;
import dev.landwright.terrain.raster.Fractal;
import dev.landwright.wording.Numbers;
import dev.landwright.wording.Words;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.function.ToIntFunction;
import org.jspecify.annotations.Nullable;

/** Turns a Full JSON export into layers. Its provinces become Provinces, and its states Regions. */
public final class AzgaarMap {
    /** Heights are codes from 0 to 100, and land begins at this one. */
    private static final int SHORE = 20;

    private static final float DEEP_SEA_METRES = -990;

    private final Export export;
    private final Mesh mesh;
    private final double widthMetres;
    private final double heightMetres;
    private final double exponent;
    private final WorldData.Builder builder;

    private AzgaarMap(Export export) {
        this.export = export;
        // Exports before version 1.97.08 do not state the size of the canvas.
        boolean sized = export.has("info.width");
        double width = sized
                ? export.positive("info.width")
                : export.positive("grid.spacing") * export.positive("grid.cellsX");
        double height = sized
                ? export.positive("info.height")
                : export.positive("grid.spacing") * export.positive("grid.cellsY");
        double metresPerUnit = export.positive("settings.distanceScale") * unitMetres();
        widthMetres = width * metresPerUnit;
        heightMetres = height * metresPerUnit;
        exponent = export.positive("settings.heightExponent");
        builder = WorldData.covering(widthMetres, heightMetres);
        mesh = new Mesh(export, width, height);
    }

    /** Reads a file, gzipped or not. Throws a {@link ProblemException} that names the right export for any other. */
    public static WorldData read(Path file, TerrainCatalog catalog) {
        AzgaarMap map = new AzgaarMap(new Export(file));
        map.checkCells();
        map.builder.note("Azgaar's canvas is " + Numbers.text(Math.rint(map.widthMetres / 100) / 10) + " by "
                + Numbers.text(Math.rint(map.heightMetres / 100) / 10)
                + " km. Detail finer than its cells is invented.");
        map.addRelief();
        map.addClimate();
        map.addBiomes(catalog);
        map.builder.graph(
                Graph.Kind.RIVER, new RiverCourses(map.mesh, map.widthMetres, map.heightMetres).trace(map.export));
        map.addIds(Level.PROVINCE, map.export.provinces, Export.Cell::province);
        map.addIds(Level.REGION, map.export.states, map::stateOf);
        return map.builder.build();
    }

    private double unitMetres() {
        String unit = export.text("settings.distanceUnit", "");
        return switch (unit) {
            case "km" -> 1000;
            case "mi" -> 1609.344;
            case "nmi" -> 1852;
            case "lg" -> 4828.032;
            case "nlg" -> 5556;
            case "vr" -> 1066.8;
            default ->
                throw export.fault(
                        "The map is measured in \"" + unit
                                + "\", whose length is not known. Choose kilometres or miles in the generator's Units editor, and export it again.");
        };
    }

    private void checkCells() {
        for (int index = 0; index < export.cells.size(); index++) {
            Export.Cell cell = export.cells.get(index);
            if (cell.height() == null || cell.height() < 0 || cell.height() > 255) {
                throw mesh.damaged(index, "has no height from 0 to 255");
            }
            if (cell.gridCell() < 0 || cell.gridCell() >= export.climates.size()) {
                throw mesh.damaged(
                        index, "names the grid cell " + cell.gridCell() + ", but there are " + export.climates.size());
            }
        }
    }

    private int code(int cell) {
        return Objects.requireNonNullElse(export.cells.get(cell).height(), 0);
    }

    private static Optional<Export.Named> item(List<Export.Named> list, int index) {
        return index >= 0 && index < list.size() ? Optional.of(list.get(index)) : Optional.empty();
    }

    private Optional<Export.Named> lakeOf(int cell) {
        return item(export.features, export.cells.get(cell).feature())
                .filter(feature -> code(cell) < SHORE && "lake".equals(feature.type()));
    }

    private double metres(double code) {
        return code >= SHORE
                ? StrictMath.pow(code - SHORE + 2, exponent)
                : code > 0 ? 50 * (code - SHORE) / code : DEEP_SEA_METRES;
    }

    private float[] smooth(float[] values) {
        return mesh.raster().blur(values, Math.max(1, (int) Math.round(mesh.spacing() / 3)));
    }

    private Layer layer(float[] values) {
        return new Layer(mesh.raster().width(), mesh.raster().height(), values);
    }

    /** Slope comes from the height code, as the generator's own hills and mountains do, since its scale is arbitrary. */
    private void addRelief() {
        float[] water = mesh.paint(cell -> code(cell) < SHORE ? 1 : 0, 1);
        float[] lakes = mesh.paint(cell -> lakeOf(cell).isPresent() ? 1 : 0, 0);
        float[] heights = smooth(mesh.paint(
                cell -> Math.max(
                        0, metres(lakeOf(cell).map(Export.Named::height).orElse((double) code(cell)))),
                0));
        float[] bed = mesh.raster()
                .blur(
                        mesh.paint(cell -> Math.min(0, metres(code(cell))), DEEP_SEA_METRES),
                        mesh.raster().width() / 50);
        float[] slope =
                smooth(mesh.paint(cell -> 2 + 90 * StrictMath.pow(Math.max(0, code(cell) - SHORE) / 80.0, 1.9), 0));
        float[] folds = new Fractal(mesh.raster(), 0).ridged("folds", 2 * mesh.spacing(), 2.5, 0.55);
        for (int pixel = 0; pixel < heights.length; pixel++) {
            slope[pixel] *= 1 + 0.25f * folds[pixel];
            heights[pixel] = water[pixel] > lakes[pixel]
                    ? Math.min(-1, bed[pixel])
                    : Math.max(1, heights[pixel] * (1 + 0.16f * folds[pixel]));
        }
        builder.layer(Field.ELEVATION, layer(heights))
                .layer(Field.SLOPE, layer(slope))
                .layer(Field.WATER, layer(water))
                .layer(Field.LAKES, layer(lakes));
    }

    private Export.Climate climate(int cell) {
        return export.climates.get(export.cells.get(cell).gridCell());
    }

    /** Precipitation is in units of the generator's own, in which 10 or so makes a forest and under 4 a desert. */
    private void addClimate() {
        float[] temperature = mesh.paint(cell -> climate(cell).temperature(), Float.NaN);
        float[] moisture =
                mesh.paint(cell -> 100 - 800 / (8.5 + Math.max(0, climate(cell).precipitation())), 0);
        // The generator lets no rain fall on water, which must not dry the coasts.
        int[] land =
                mesh.raster().nearest(pixel -> mesh.cellAt(pixel) != Mesh.NONE && code(mesh.cellAt(pixel)) >= SHORE);
        int[] covered = mesh.raster().nearest(pixel -> mesh.cellAt(pixel) != Mesh.NONE);
        if (covered[0] < 0) {
            throw export.fault("No cell lies on the canvas. Export the map again.");
        }
        for (int pixel = 0; pixel < temperature.length; pixel++) {
            temperature[pixel] = temperature[covered[pixel]];
            moisture[pixel] = moisture[land[pixel] < 0 ? pixel : land[pixel]];
        }
        builder.layer(Field.TEMPERATURE, layer(smooth(temperature))).layer(Field.MOISTURE, layer(smooth(moisture)));
    }

    /** A biome is known by its name or, as users rename them, by an alias for its number such as "azgaar 4". */
    private void addBiomes(TerrainCatalog catalog) {
        Set<String> known = new HashSet<>();
        catalog.biomes().values().forEach(biome -> biome.names().forEach(name -> known.add(Words.key(name))));
        builder.biomes(texture(Export.Cell::biome, number -> {
            String name = item(export.biomes, number).map(Export.Named::name).orElse("");
            String usual = "azgaar " + number;
            if (known.contains(Words.key(name))) {
                return Definition.of(name);
            }
            boolean numbered = known.contains(Words.key(usual));
            if (known.isEmpty()) {
                return null;
            }
            builder.note("The biome \"" + name + "\" is not in the pack, so it is read as "
                    + (numbered ? "Azgaar's usual biome " + number : "the biomes around it")
                    + ". Add it under terrain.biomes to change that.");
            return numbered ? Definition.of(usual) : null;
        }));
    }

    private int stateOf(Export.Cell cell) {
        return cell.province() > 0
                ? item(export.provinces, cell.province())
                        .map(Export.Named::state)
                        .orElse(cell.state())
                : cell.state();
    }

    private void addIds(Level level, List<Export.Named> list, ToIntFunction<Export.Cell> numberOf) {
        IdTexture texture = texture(
                numberOf,
                number -> number <= 0
                        ? null
                        : Definition.of(Integer.toString(number))
                                .withName(item(list, number)
                                        .map(Export.Named::name)
                                        .orElse(""))
                                .withKind(Ground.LAND));
        if (!texture.definitions().isEmpty()) {
            builder.ids(level, texture);
        }
    }

    /** Paints a number of each land cell; {@code define} gives null for a number that stands for nothing. */
    private IdTexture texture(ToIntFunction<Export.Cell> numberOf, IntFunction<@Nullable Definition> define) {
        Map<Integer, Integer> byNumber = new HashMap<>();
        Map<Definition, Integer> definitions = new LinkedHashMap<>();
        float[] painted = mesh.paint(
                cell -> code(cell) < SHORE
                        ? IdTexture.NONE
                        : byNumber.computeIfAbsent(numberOf.applyAsInt(export.cells.get(cell)), number -> {
                            Definition definition = define.apply(number);
                            return definition == null
                                    ? IdTexture.NONE
                                    : definitions.computeIfAbsent(definition, fresh -> definitions.size());
                        }),
                IdTexture.NONE);
        int[] indices = new int[painted.length];
        Arrays.setAll(indices, pixel -> (int) painted[pixel]);
        return new IdTexture(mesh.raster().width(), mesh.raster().height(), indices, List.copyOf(definitions.keySet()))
                .withoutEmpty();
    }
}
