package dev.landwright.terrain.files;

import dev.landwright.pack.catalog.TerrainCatalog;
import dev.landwright.problem.Problem;
import dev.landwright.problem.ProblemException;
import dev.landwright.source.SourceFile;
import dev.landwright.terrain.WorldData;
import dev.landwright.terrain.azgaar.AzgaarMap;
import dev.landwright.yaml.YamlWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;

/** Opens any map that is kept in files. */
public final class WorldFiles {
    private WorldFiles() {}

    /**
     * Reads a folder, a world.yaml, a heightmap, or a Full JSON export of Azgaar's Fantasy Map Generator. Throws a {@link
     * ProblemException} with every fault that it finds. {@code opened} hears of each file that is read.
     */
    public static WorldData read(Path path, TerrainCatalog catalog, Consumer<Path> opened) {
        try {
            return open(path, catalog, opened);
        } catch (OutOfMemoryError exhausted) {
            throw new ProblemException(
                    Problem.in(
                            path.toString(),
                            "There is not enough memory to read this map. Scale its rasters down, or give Java more with -Xmx."));
        }
    }

    private static WorldData open(Path path, TerrainCatalog catalog, Consumer<Path> opened) {
        if (Files.isDirectory(path)) {
            return readFolder(new Folder(path, "", null, opened), catalog);
        }
        if (!Files.isRegularFile(path)) {
            throw new ProblemException(Problem.in(path.toString(), "There is no such file or folder."));
        }
        String name = String.valueOf(path.getFileName());
        Folder folder = new Folder(Objects.requireNonNullElse(path.getParent(), Path.of("")), name, null, opened);
        if (name.matches("(?i).*\\.ya?ml")) {
            return read(folder.worldYaml(name), folder, catalog);
        }
        if (Picture.isPicture(name)) {
            return readHeightmap(folder, name, catalog);
        }
        if (name.matches("(?i).*\\.(json|gz|geojson|map)")) {
            return AzgaarMap.read(folder.find(name), catalog);
        }
        throw new ProblemException(
                Problem.in(
                        path.toString(),
                        "This is no kind of map that can be read. Name a folder, a world.yaml, a GeoTIFF or PNG heightmap, or an Azgaar Full JSON export."));
    }

    private static WorldData readFolder(Folder folder, TerrainCatalog catalog) {
        List<String> manifests = folder.names().stream()
                .filter(name -> name.matches("(?i)world\\.ya?ml"))
                .toList();
        if (manifests.size() > 1) {
            throw new ProblemException(Problem.in(
                    folder.root().toString(),
                    "This folder has both " + String.join(" and ", manifests) + ". Name the one to use."));
        }
        if (!manifests.isEmpty()) {
            return read(folder.worldYaml(manifests.get(0)), folder, catalog);
        }
        Conventions usual = new Conventions(folder);
        return new MapReader(WorldYaml.parse(usual.worldYaml().orElseThrow(usual::nothingFound)), folder, catalog)
                .read(List.of("The folder has no world.yaml, so " + usual.readings()));
    }

    private static WorldData readHeightmap(Folder folder, String name, TerrainCatalog catalog) {
        if (Conventions.isOtherThanHeights(name)) {
            throw folder.fault(
                    name,
                    "A picture alone is read as heights, but by its name this holds something else. Give its folder"
                            + " instead or, if it does hold heights, rename it.");
        }
        SourceFile source =
                new SourceFile(folder.shown(name), YamlWriter.text(Map.of("layers", Map.of("elevation", name))));
        return new MapReader(WorldYaml.parse(source), folder, catalog)
                .read(folder.sibling("world.yaml").stream()
                        .map(unread -> "The world.yaml beside " + name + " was not read. To use it, give the folder.")
                        .toList());
    }

    private static WorldData read(SourceFile source, Folder folder, TerrainCatalog catalog) {
        Conventions usual = new Conventions(folder);
        WorldFile file = WorldYaml.parse(source, usual::worldYaml);
        return new MapReader(file, folder, catalog)
                .read(usual.isUsed() ? List.of("The world.yaml names no raster, so " + usual.readings()) : List.of());
    }
}
