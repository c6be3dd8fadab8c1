package dev.landwright.studio.live;

import dev.landwright.WorldRequest;
import dev.landwright.engine.Engine;
import dev.landwright.files.FileFaults;
import dev.landwright.pack.Tiles;
import dev.landwright.pack.WorldPlan;
import dev.landwright.problem.Problem;
import dev.landwright.problem.ProblemException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The maps that a client may ask for, by name: never by path. */
public final class MapChoices {
    private static final String CONTINENT = "continent";
    private static final Pattern MAP_FILE = Pattern.compile("(?i)[^.#~].*\\.(tiff?|png|asc|r16|raw|csv|(geo)?json)");
    private static final int MOST_LOCATIONS = 20_000;

    private final @Nullable Path packFolder;
    private final @Nullable Path given;
    private final WorldKey defaults;

    /** {@code given} is the map of the command line. It, the seed and the plan apply where a client names none. */
    public MapChoices(@Nullable Path packFolder, @Nullable Path given, @Nullable Long seed, WorldPlan plan) {
        if (given != null && !Files.exists(given)) {
            throw new ProblemException(Problem.in(given.toString(), "There is no such file or folder."));
        }
        this.packFolder =
                packFolder == null ? null : packFolder.toAbsolutePath().normalize();
        this.given = given;
        defaults = new WorldKey(given == null ? CONTINENT : nameOf(given), seed, plan, Map.of());
    }

    private static String nameOf(Path map) {
        String name = Objects.toString(map.toAbsolutePath().normalize().getFileName(), CONTINENT);
        return name.equals(CONTINENT) ? "given" : name;
    }

    /** The default one first. */
    public List<String> names() {
        return Stream.concat(Stream.of(defaults.map(), CONTINENT), files().keySet().stream())
                .distinct()
                .toList();
    }

    /** Throws a {@link ProblemException} for an unknown map or too many Locations. */
    public WorldKey key(@Nullable String map, @Nullable Long seed, WorldPlan plan, Map<String, ?> parameters) {
        if (map != null && !names().contains(map)) {
            throw new ProblemException(
                    "There is no world \"" + map + "\". Choose one of: " + String.join(", ", names()) + ".");
        }
        int most = Math.max(MOST_LOCATIONS, size(defaults.plan()));
        if (size(plan) < 1 || size(plan) > most) {
            throw new ProblemException(
                    "The studio makes worlds of 1 to " + most + " Locations, so it cannot make one of " + size(plan)
                            + ". For more, start it with --locations or --tiles.");
        }
        boolean usual = map == null || map.equals(defaults.map());
        return new WorldKey(
                Objects.requireNonNullElse(map, defaults.map()),
                seed == null && usual ? defaults.seed() : seed,
                usual ? plan.or(defaults.plan()) : plan,
                parameters);
    }

    private static int size(WorldPlan plan) {
        Tiles tiles = plan.tiles();
        return tiles == null ? Objects.requireNonNullElse(plan.locations(), 1) : tiles.count();
    }

    WorldRequest request(WorldKey key, Engine landwright) {
        Path file = files().get(key.map());
        if (file == null && !key.map().equals(CONTINENT)) {
            throw new ProblemException("The world \"" + key.map() + "\" is no longer in the pack.");
        }
        WorldRequest request = file == null ? WorldRequest.defaults() : landwright.open(file);
        Long seed = key.seed();
        return (seed == null ? request : request.withSeed(seed)).with(key.plan());
    }

    private Map<String, Path> files() {
        Map<String, Path> files = new TreeMap<>();
        if (packFolder != null) {
            samplesIn(packFolder.resolve("content/worlds")).forEach(sample -> files.put(nameOf(sample), sample));
        }
        if (given != null) {
            files.put(nameOf(given), given);
        }
        return files;
    }

    /** A link could lead out of the pack, so none is followed. */
    private static List<Path> samplesIn(Path worlds) {
        if (!Files.isDirectory(worlds, LinkOption.NOFOLLOW_LINKS) || Files.isSymbolicLink(worlds.getParent())) {
            return List.of();
        }
        try (Stream<Path> entries = Files.list(worlds)) {
            return entries.filter(entry -> Files.isDirectory(entry, LinkOption.NOFOLLOW_LINKS)
                            || (Files.isRegularFile(entry, LinkOption.NOFOLLOW_LINKS)
                                    && MAP_FILE.matcher(nameOf(entry)).matches()))
                    .toList();
        } catch (IOException failure) {
            throw FileFaults.reading("content/worlds", failure);
        }
    }
}
