package dev.landwright.terrain.files;

import static java.util.Objects.requireNonNull;

import dev.landwright.pack.TerrainCatalog;
import dev.landwright.problem.Problem;
import dev.landwright.problem.ProblemException;
import dev.landwright.problem.Problems;
import dev.landwright.problem.SourceFile;
import dev.landwright.terrain.Field;
import dev.landwright.terrain.Layer;
import dev.landwright.terrain.WorldData;
import dev.landwright.terrain.azgaar.AzgaarMap;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/** Opens any map that is kept in files. */
public final class WorldFiles {
    private WorldFiles() {}

    /**
     * Reads a folder, a world.yaml, a heightmap, or a Full JSON export of Azgaar's Fantasy Map Generator. Throws a {@link
     * ProblemException} with every fault that it finds.
     */
    public static WorldData read(Path path, TerrainCatalog catalog) {
        try {
            return open(path, catalog);
        } catch (OutOfMemoryError exhausted) {
            throw new ProblemException(
                    Problem.in(
                            path.toString(),
                            "There is not enough memory to read this map. Scale its rasters down, or give Java more with -Xmx."));
        }
    }

    private static WorldData open(Path path, TerrainCatalog catalog) {
        if (Files.isDirectory(path)) {
            return readFolder(new Folder(path), catalog);
        }
        if (!Files.isRegularFile(path)) {
            throw new ProblemException(Problem.in(path.toString(), "There is no such file or folder."));
        }
        String name = String.valueOf(path.getFileName());
        Folder folder = new Folder(Objects.requireNonNullElse(path.getParent(), Path.of("")));
        if (name.matches("(?i).*\\.ya?ml")) {
            return read(SourceFile.read(path, path.toString()), folder, catalog);
        }
        if (Picture.isPicture(name)) {
            return readHeightmap(path, name, catalog);
        }
        if (name.matches("(?i).*\\.(json|gz|geojson|map)")) {
            return AzgaarMap.read(path, catalog);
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
        SourceFile source = manifests.isEmpty()
                ? new SourceFile(folder.shown("world.yaml") + " (as assumed)", new Conventions(folder).worldYaml())
                : folder.text(manifests.get(0));
        return read(source, folder, catalog);
    }

    /** The user named this very file, so it may be a link to anywhere. */
    private static WorldData readHeightmap(Path path, String name, TerrainCatalog catalog) {
        if (Conventions.isOtherThanHeights(name)) {
            throw new ProblemException(Problem.in(
                    path.toString(),
                    "A picture alone is read as heights, but by its name this holds something else. Give its folder"
                            + " instead or, if it does hold heights, rename it."));
        }
        WorldFile file = WorldFile.parse(new SourceFile(path.toString(), "layers: {elevation: heightmap}"));
        Picture picture = Picture.read(path, path.toString());
        List<String> notes = new ArrayList<>();
        if (picture.bounds() == null && Files.exists(path.resolveSibling("world.yaml"))) {
            notes.add("The world.yaml beside " + name + " was not read. To use it, give the folder.");
        }
        Layer heights = new LayerValues(picture, requireNonNull(file.layers().get(Field.ELEVATION)), notes)
                .read(Field.ELEVATION, catalog.assumptions());
        Extent extent = new Extent();
        extent.add(picture, false);
        WorldData.Builder builder = extent.start(file, catalog.assumptions(), new Problems());
        notes.forEach(builder::note);
        return builder.layer(Field.ELEVATION, heights).build();
    }

    private static WorldData read(SourceFile source, Folder folder, TerrainCatalog catalog) {
        return new MapReader(WorldFile.parse(source), folder, catalog).read();
    }
}
