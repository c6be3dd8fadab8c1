package dev.landwright.cli.options;

import com.google.common.base.Splitter;
import dev.landwright.WorldRequest;
import dev.landwright.engine.Engine;
import dev.landwright.files.Destination;
import dev.landwright.files.FileKind;
import dev.landwright.pack.Tiles;
import dev.landwright.pack.WorldPlan;
import dev.landwright.pack.catalog.Scale;
import dev.landwright.problem.ProblemException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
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

    @Option(
            names = "--tiles",
            paramLabel = "GRID",
            description = "Makes the Locations a grid, as in hex:128x80 or square:64x64.")
    private @Nullable String tiles;

    @Option(names = "--wrap", negatable = true, description = "Whether the east and west edges meet, as on a planet.")
    private @Nullable Boolean wrap;

    @Option(names = "--starts", paramLabel = "N", description = "How many players the world has a start for.")
    private @Nullable Integer starts;

    @Option(
            names = "--set",
            paramLabel = "NAME=VALUE",
            description =
                    "Sets one of the pack's parameters. Repeatable. sweep and diff compare values with commas between.")
    private List<String> set = new ArrayList<>();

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

    public WorldPlan plan() {
        try {
            return new WorldPlan(
                    locations == null ? null : Misuse.checkRange("--locations", locations, 1, Scale.MOST_LOCATIONS),
                    tiles == null ? null : Tiles.of(tiles),
                    wrap,
                    starts == null ? null : Misuse.checkRange("--starts", starts, 1, WorldPlan.MOST_STARTS));
        } catch (ProblemException fault) {
            throw new Misuse("--tiles: " + fault.getMessage());
        }
    }

    /** The values that are given for each parameter, in the order typed. */
    public Map<String, List<String>> compared() {
        Map<String, List<String>> values = new LinkedHashMap<>();
        settings()
                .forEach((id, text) ->
                        values.put(id, Splitter.on(',').trimResults().splitToList(text)));
        return values;
    }

    /** By parameter, the text after the sign. */
    public Map<String, String> settings() {
        Map<String, String> values = new LinkedHashMap<>();
        for (String typed : set) {
            List<String> sides = Splitter.on('=').limit(2).trimResults().splitToList(typed);
            if (sides.size() < 2) {
                throw new Misuse("--set takes a name and a value, as in --set abundance=2, but is \"" + typed + "\".");
            }
            if (values.put(sides.get(0), sides.get(1)) != null) {
                throw new Misuse("--set gives " + sides.get(0)
                        + " twice. In sweep and diff, compare values with commas between.");
            }
        }
        return values;
    }

    /** The pack with the parameters that are set. */
    public Engine set(Engine landwright) {
        return set(landwright, settings());
    }

    public static Engine set(Engine landwright, Map<String, String> settings) {
        try {
            landwright.pack().valuesWith(settings);
        } catch (ProblemException fault) {
            throw new Misuse("--set: " + fault.getMessage());
        }
        return landwright.withParameters(settings);
    }

    public WorldRequest request(Engine landwright) {
        WorldPlan plan = plan();
        return (world == null ? WorldRequest.defaults() : landwright.open(world, inputs::add)).with(plan);
    }
}
