package dev.landwright.cli.options;

import dev.landwright.WorldRequest;
import dev.landwright.engine.Engine;
import dev.landwright.files.Destination;
import dev.landwright.files.FileKind;
import dev.landwright.pack.catalog.Scale;
import java.nio.file.Path;
import java.util.LinkedHashSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options that say what ground to make a world on. */
public final class WorldOptions {

    @Option(
            names = "--world",
            paramLabel = "PATH",
            description =
                    "A folder, a world.yaml, a GeoTIFF or PNG heightmap, an Azgaar Full JSON export, or finished Locations. Default: a seeded continent.")
    private @Nullable Path world;

    @Option(names = "--locations", paramLabel = "N", description = "About how many Locations, land and water together.")
    private @Nullable Integer locations;

    private final Set<Path> inputs = new LinkedHashSet<>();

    /** The files that {@link #request} has read. */
    public Set<Path> inputs() {
        return inputs;
    }

    @Nullable
    public Path map() {
        return world;
    }

    /** A file in the folder that a command writes to. It is never one of the map's. */
    public Destination output(Path folder, String name, FileKind kind) {
        return Destination.in(folder, name, kind.sparing(inputs));
    }

    @Nullable
    public Integer locations() {
        return locations == null ? null : Misuse.checkRange("--locations", locations, 1, Scale.MOST_LOCATIONS);
    }

    public WorldRequest request(Engine landwright) {
        Integer count = locations();
        WorldRequest request = world == null ? WorldRequest.defaults() : landwright.open(world, inputs::add);
        return count == null ? request : request.withLocations(count);
    }
}
