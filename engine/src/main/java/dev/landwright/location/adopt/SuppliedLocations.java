package dev.landwright.location.adopt;

import com.google.common.collect.ImmutableMap;
import com.google.common.collect.Maps;
import com.google.common.hash.Hasher;
import com.google.common.hash.Hashing;
import dev.landwright.location.Point;
import dev.landwright.location.assembly.Geography;
import dev.landwright.location.assembly.GeographyAssembler;
import dev.landwright.location.finished.FinishedLocation;
import dev.landwright.location.finished.FinishedLocations;
import dev.landwright.noise.Noise;
import dev.landwright.pack.LocationKind;
import dev.landwright.pack.catalog.Catalog;
import dev.landwright.problem.Problem;
import dev.landwright.problem.ProblemException;
import dev.landwright.source.Problems;
import dev.landwright.terrain.Ground;
import dev.landwright.terrain.Level;
import dev.landwright.terrain.Provenance;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** {@link FinishedLocations}, and where each came from. */
public final class SuppliedLocations implements FinishedLocations {
    private static final Map<String, LocationKind> KINDS = ImmutableMap.<String, LocationKind>builder()
            .put(Ground.LAND.toString(), LocationKind.LAND_INLAND)
            .put(Ground.SEA.toString(), LocationKind.WATER_OPEN)
            .put("ocean", LocationKind.WATER_OPEN)
            .put("water", LocationKind.WATER_OPEN)
            .put(Ground.LAKE.toString(), LocationKind.WATER_INLAND_LAKE)
            .putAll(Maps.uniqueIndex(List.of(LocationKind.values()), LocationKind::toString))
            .buildOrThrow();

    private final List<FinishedLocation> locations;
    private final BiFunction<Integer, String, Problem> placeFault;

    /** {@code placeFault} says where in its source the Location at an index stands. */
    SuppliedLocations(List<FinishedLocation> locations, BiFunction<Integer, String, Problem> placeFault) {
        this.locations = List.copyOf(locations);
        this.placeFault = placeFault;
    }

    public static SuppliedLocations of(List<FinishedLocation> locations) {
        return new SuppliedLocations(locations, (index, fault) -> Problem.of(fault));
    }

    /** Whether the file looks like finished Locations, rather than some other source of a world. */
    public static boolean areIn(Path file) {
        return Files.isRegularFile(file) && (isTable(file) || FinishedJson.isIn(file));
    }

    /** Reads JSON, or a table that a spreadsheet saved. Throws a {@link ProblemException} if it cannot. */
    public static SuppliedLocations read(Path file, Catalog catalog) {
        return isTable(file) ? new FinishedTable(file, catalog.facts()).read() : FinishedJson.read(file);
    }

    /** A spreadsheet's own formats count, so that the table reader can say how to save them. */
    private static boolean isTable(Path file) {
        return String.valueOf(file.getFileName()).matches("(?i).*\\.(csv|tsv|txt|xlsx?|ods)");
    }

    @Override
    public Provenance provenance() {
        Hasher hasher = Hashing.sha256().newHasher();
        SortedSet<String> supplied = new TreeSet<>();
        for (FinishedLocation location : sorted()) {
            List<String> words = new ArrayList<>(
                    List.of(location.id(), location.name(), location.kind().toString()));
            words.addAll(new TreeSet<>(location.neighbourIds()));
            words.add(location.parentIds().toString());
            words.addAll(location.facts().keySet());
            words.forEach(word -> hasher.putString(word, StandardCharsets.UTF_8).putByte((byte) 0));
            location.facts().values().forEach(hasher::putDouble);
            List<Point> points = new ArrayList<>();
            Optional.ofNullable(location.centroid()).ifPresent(points::add);
            location.polygon().forEach(piece -> piece.rings().forEach(points::addAll));
            points.forEach(point -> hasher.putDouble(point.x()).putDouble(point.y()));
            supplied.addAll(location.facts().keySet());
        }
        return new Provenance(hasher.hash().toString(), List.copyOf(supplied), List.of());
    }

    /**
     * Keeps all that the Locations state, and makes the polygons, names and parents that they lack. Throws a {@link
     * ProblemException} with all that is wrong with them.
     */
    public Geography toGeography(Catalog catalog, Noise noise, long seed) {
        GeographyAssembler.checkCount(locations.size());
        Problems problems = new Problems();
        new FinishedChecks(locations, catalog, (index, fault) -> problems.add(placeFault.apply(index, fault))).run();
        problems.throwIfAny();
        return new Adoption(sorted(), catalog).adopt(noise, seed);
    }

    /** A kind as files write it. Whether land or sea is on a coast is settled later, by its neighbours. */
    static LocationKind kind(String text, Consumer<String> faults) {
        String word = text.strip().toLowerCase(Locale.ROOT).replaceAll("[ _]", "-");
        LocationKind kind = KINDS.get(word);
        if (kind == null) {
            faults.accept("\"" + text + "\" is not a kind of Location. Write one of "
                    + String.join(", ", KINDS.keySet()) + ".");
        }
        return Objects.requireNonNullElse(kind, LocationKind.LAND_INLAND);
    }

    static Map<Level, String> parents(@Nullable String province, @Nullable String area, @Nullable String region) {
        Map<Level, String> parents = new EnumMap<>(Level.class);
        parents.put(Level.PROVINCE, Objects.requireNonNullElse(province, ""));
        parents.put(Level.AREA, Objects.requireNonNullElse(area, ""));
        parents.put(Level.REGION, Objects.requireNonNullElse(region, ""));
        parents.values().removeIf(String::isBlank);
        return parents;
    }

    private List<FinishedLocation> sorted() {
        return locations.stream()
                .sorted(Comparator.comparing(FinishedLocation::id))
                .toList();
    }
}
