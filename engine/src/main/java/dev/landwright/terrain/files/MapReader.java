package dev.landwright.terrain.files;

import dev.landwright.pack.catalog.TerrainCatalog;
import dev.landwright.problem.ProblemException;
import dev.landwright.source.Problems;
import dev.landwright.terrain.Field;
import dev.landwright.terrain.Graph;
import dev.landwright.terrain.IdTexture;
import dev.landwright.terrain.Layer;
import dev.landwright.terrain.Level;
import dev.landwright.terrain.WorldData;
import dev.landwright.terrain.derive.MapWording;
import dev.landwright.terrain.derive.Terrain;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Reads every file that a world.yaml names, and reports their faults together. */
final class MapReader {
    private static final int MOST_CUSTOM_LAYERS = 32;

    private final WorldFile file;
    private final Folder folder;
    private final TerrainCatalog catalog;
    private final Problems problems = new Problems();
    private final Extent extent;
    private final List<String> notes;
    private final List<Consumer<WorldData.Builder>> parts = new ArrayList<>();
    private final Map<Level, IdLevel> levels = new EnumMap<>(Level.class);
    private Extent.@Nullable Fitted elevation;
    private @Nullable Layer heights;

    private boolean whole = true;

    MapReader(WorldFile file, Folder folder, TerrainCatalog catalog) {
        this.file = file;
        this.folder = folder.withEncoding(file.charset());
        this.catalog = catalog;
        notes = new ArrayList<>(file.notes());
        extent = new Extent(file, notes);
    }

    /** {@code remarks} say how the files were chosen. */
    WorldData read(List<String> remarks) {
        notes.addAll(remarks);
        if (file.customLayers().size() > MOST_CUSTOM_LAYERS) {
            throw new ProblemException(
                    file.position().problem("This is over the limit of " + MOST_CUSTOM_LAYERS + " custom layers."));
        }
        // The elevation sets the extent, so it is opened first, but what it means may depend on the ids.
        Optional<WorldFile.LayerFile> statedHeights =
                Optional.ofNullable(file.layers().get(Field.ELEVATION));
        statedHeights.ifPresent(stated -> attempt(() -> elevation = fitted(Field.ELEVATION, stated)));
        readIds();
        statedHeights.ifPresent(stated -> attempt(() -> readHeights(stated)));
        new TreeMap<>(file.layers())
                .forEach((field, stated) -> attempt(() -> {
                    if (field != Field.ELEVATION) {
                        Layer layer = layer(field, stated);
                        parts.add(builder -> builder.layer(field, layer));
                    }
                }));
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
        WorldData.Builder builder = extent.start(catalog.assumptions(), problems);
        Optional.ofNullable(file.seed()).ifPresent(builder::seed);
        Optional.ofNullable(file.locations()).ifPresent(builder::locations);
        Optional.ofNullable(file.starts()).ifPresent(builder::starts);
        file.grid().ifPresent(builder::tiles);
        notes.forEach(builder::note);
        parts.forEach(part -> part.accept(builder));
        WorldData data = builder.build();
        IdLevel locations = levels.get(Level.LOCATION);
        Graph links = locations == null ? null : locations.links();
        if (links == null || data.graphs().containsKey(Graph.Kind.LINK)) {
            return data;
        }
        List<Graph.Node> nodes = links.nodes().stream()
                .map(node -> new Graph.Node(node.x() * data.widthMetres(), node.y() * data.heightMetres()))
                .toList();
        return builder.graph(Graph.Kind.LINK, new Graph(nodes, links.edges())).build();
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

    private Extent.Fitted fitted(@Nullable Field field, WorldFile.LayerFile stated) {
        Picture picture = folder.picture(stated.file(), stated.position());
        if (picture.coloured()
                && field == Field.RIVERS
                && folder.sibling("definition.csv").isPresent()) {
            picture = ParadoxMap.riversIn(picture);
        }
        // A survey's palette is for show, and so is a colourful one on a mask.
        boolean numbers = picture.metadata().hasCoordinates() || (picture.coloured() && field != Field.ELEVATION);
        return extent.fit(numbers ? picture.withoutPalette() : picture, stated.stretch());
    }

    private Layer layer(@Nullable Field field, WorldFile.LayerFile stated) {
        Extent.Fitted fitted = fitted(field, stated);
        Layer layer = new LayerValues(fitted.picture(), stated, notes).read(field, catalog.assumptions(), 0);
        Layer ground = heights;
        if (field != Field.WATER || ground == null || !fitted.moved()) {
            return layer;
        }
        // Beyond the edges of a water mask, the heights tell.
        return Layer.of(layer.width(), layer.height(), (x, y) -> {
            if (!fitted.unreached().test(y * layer.width() + x)) {
                return layer.at(x, y);
            }
            int column = (int) ((x + 0.5) * ground.width() / layer.width());
            return ground.at(column, (int) ((y + 0.5) * ground.height() / layer.height())) <= 0 ? 1 : 0;
        });
    }

    private void readHeights(WorldFile.LayerFile stated) {
        if (elevation == null) {
            return;
        }
        double seaShare =
                levels.values().stream().mapToDouble(IdLevel::seaShare).max().orElse(0);
        Layer read = new LayerValues(elevation.picture(), stated, notes)
                .read(Field.ELEVATION, catalog.assumptions(), seaShare);
        elevation = null;
        boolean otherSea = seaShare > 0 || file.layers().containsKey(Field.WATER);
        Layer layer = file.noDataIs() == WorldFile.Gap.VOID || (file.noDataIs() == null && otherSea)
                ? read
                : new NoDataSea(read)
                        .flooded(file.noDataIs() != null, catalog.water().inlandSeaShare(), notes);
        heights = layer;
        parts.add(builder -> builder.layer(Field.ELEVATION, layer));
    }

    private void readIds() {
        Map<Level, WorldFile.IdFiles> stated = new TreeMap<>(file.ids());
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
