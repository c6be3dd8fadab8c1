package dev.landwright.terrain.files;

import dev.landwright.pack.TerrainCatalog;
import dev.landwright.problem.ProblemException;
import dev.landwright.problem.Problems;
import dev.landwright.terrain.Field;
import dev.landwright.terrain.Graph;
import dev.landwright.terrain.IdTexture;
import dev.landwright.terrain.Layer;
import dev.landwright.terrain.Level;
import dev.landwright.terrain.MapWording;
import dev.landwright.terrain.Terrain;
import dev.landwright.terrain.WorldData;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Reads every file that a world.yaml names, and reports their faults together. */
final class MapReader {
    private static final int MOST_CUSTOM_LAYERS = 32;

    private final WorldFile file;
    private final Folder folder;
    private final TerrainCatalog catalog;
    private final Problems problems = new Problems();
    private final Extent extent = new Extent();
    private final List<String> notes;
    private final List<Consumer<WorldData.Builder>> parts = new ArrayList<>();
    private boolean whole = true;

    MapReader(WorldFile file, Folder folder, TerrainCatalog catalog) {
        this.file = file;
        this.folder = folder;
        this.catalog = catalog;
        notes = new ArrayList<>(file.notes());
    }

    WorldData read() {
        if (file.customLayers().size() > MOST_CUSTOM_LAYERS) {
            throw new ProblemException(
                    file.position().problem("This is over the limit of " + MOST_CUSTOM_LAYERS + " custom layers."));
        }
        readLayers(field -> field == Field.ELEVATION);
        readIds();
        readLayers(field -> field != Field.ELEVATION);
        new TreeMap<>(file.customLayers())
                .forEach((name, stated) -> attempt(() -> {
                    Layer layer = layer(null, stated);
                    parts.add(builder -> builder.customLayer(name, layer));
                }));
        Optional.ofNullable(file.biomes())
                .ifPresent(stated -> attempt(() -> {
                    IdTexture biomes = BiomePicture.read(stated, folder, extent, problems, notes);
                    parts.add(builder -> builder.biomes(biomes));
                }));
        file.graphs()
                .forEach((kind, named) -> attempt(() -> {
                    Graph graph = GraphTable.read(named, folder, problems);
                    parts.add(builder -> builder.graph(kind, graph));
                }));
        try {
            WorldData data = assemble();
            if (problems.isEmpty()) {
                return data;
            }
            if (whole) {
                problems.addAll(Terrain.faultsIn(data, catalog));
            }
        } catch (ProblemException fault) {
            if (whole) {
                problems.addAll(fault.problems());
            }
        }
        throw new ProblemException(MapWording.firstOf(problems.list()));
    }

    private WorldData assemble() {
        WorldData.Builder builder = extent.start(file, catalog.assumptions(), problems);
        Optional.ofNullable(file.seed()).ifPresent(builder::seed);
        Optional.ofNullable(file.locations()).ifPresent(builder::locations);
        notes.forEach(builder::note);
        parts.forEach(part -> part.accept(builder));
        return builder.build();
    }

    /** A file that cannot be read does not stop the others from being checked. */
    private void attempt(Runnable step) {
        try {
            step.run();
        } catch (ProblemException fault) {
            problems.addAll(fault.problems());
            whole = false;
        }
    }

    private void readLayers(Predicate<Field> chosen) {
        new TreeMap<>(file.layers())
                .forEach((field, stated) -> attempt(() -> {
                    if (chosen.test(field)) {
                        Layer layer = layer(field, stated);
                        parts.add(builder -> builder.layer(field, layer));
                    }
                }));
    }

    private Layer layer(@Nullable Field field, WorldFile.LayerFile stated) {
        Picture picture = folder.picture(stated.file(), stated.position());
        extent.add(picture, stated.stretch());
        return new LayerValues(picture, stated, notes).read(field, catalog.assumptions());
    }

    private void readIds() {
        Map<Level, WorldFile.IdFiles> stated = new TreeMap<>(file.ids());
        Map<Level, IdLevel> levels = new EnumMap<>(Level.class);
        stated.forEach((level, files) ->
                attempt(() -> levels.put(level, new IdLevel(level, files, folder, extent, problems, notes))));
        Parentage parentage = new Parentage(levels, problems);
        stated.forEach((level, files) -> Optional.ofNullable(files.members())
                .ifPresent(members -> attempt(() -> parentage.addMembers(level, folder, members, files.position()))));
        Optional.ofNullable(file.hierarchy()).ifPresent(named -> attempt(() -> parentage.addHierarchy(folder, named)));
        parts.add(parentage::addTo);
        if (file.biomes() == null) {
            levels.values().stream()
                    .flatMap(level -> level.biomes().stream())
                    .findFirst()
                    .ifPresent(biomes -> parts.add(builder -> builder.biomes(biomes)));
        }
    }
}
