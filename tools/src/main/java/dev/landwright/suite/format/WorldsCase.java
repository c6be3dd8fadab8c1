package dev.landwright.suite.format;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.Maps;
import dev.landwright.location.Location;
import dev.landwright.pack.LocationKind;
import dev.landwright.pack.Tiles;
import dev.landwright.pack.WorldPlan;
import dev.landwright.pack.catalog.Catalog;
import dev.landwright.pack.catalog.FeatureTemplate;
import dev.landwright.pack.catalog.Scale;
import dev.landwright.pack.catalog.Scope;
import dev.landwright.pack.catalog.Surface;
import dev.landwright.pack.load.Layer;
import dev.landwright.pack.load.LoadedPack;
import dev.landwright.problem.ProblemException;
import dev.landwright.source.Position;
import dev.landwright.source.Problems;
import dev.landwright.yaml.Between;
import dev.landwright.yaml.Default;
import dev.landwright.yaml.Doc;
import dev.landwright.yaml.Id;
import dev.landwright.yaml.Node;
import dev.landwright.yaml.Range;
import dev.landwright.yaml.Ref;
import java.io.IOException;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;

/** What the worlds of some seeds should hold. Each claim is judged on its own. */
public record WorldsCase(
        @Id String name,
        Position position,
        @Doc("A seed, or a range such as 1..20.") Node seeds,

        @Doc("A map inside the pack, by its path from the pack's folder. Default: the built-in continent.") @Nullable
        String map,

        @Doc("About how many Locations each world has. Default: the pack's scale decides.")
        @Nullable
        @Range(min = 1, max = Scale.MOST_LOCATIONS)
        Integer locations,

        @Doc("A grid, as in hex:80x50 or square:64x64. Default: the pack's.") @Nullable
        String tiles,

        @Doc("Whether the east and west edges meet. Default: as the map or the pack has it.") @Nullable
        Boolean wrap,

        @Doc("How many starts each world has. Default: the pack's.")
        @Nullable
        @Range(min = 1, max = WorldPlan.MOST_STARTS)
        Integer starts,

        @Doc("Values for the pack's parameters. Default: their own.")
        Map<@Ref("parameters") String, Node> set,

        @Doc("The parts of each world that are judged, each on its own.") @Default("world")
        Scope per,

        @Doc("Whether to add all the worlds up and judge the sum.") @Default("false")
        boolean pooled,

        @Doc("The least percentage of the worlds, or of their parts, in which each claim must hold; or a range for it.")
        @Default("100")
        @Range(min = 0, max = 100)
        Between percent,

        @Doc("The Locations that count. Default: all.") Where where,

        @Doc("The templates whose Features count. Default: all.")
        Of of,

        WorldClaims expect)
        implements Written {

    private static final int MOST_SEEDS = 10_000;

    public WorldPlan plan() {
        return new WorldPlan(locations, tiles == null ? null : Tiles.of(tiles), wrap, starts);
    }

    /** A Location must meet all that is stated. */
    public record Where(
            @Default("any") Surface on,
            @Doc("It has one of these ids or names.") List<String> places,
            @Doc("It is of one of these.") List<LocationKind> kinds,
            @Doc("It shows one of these.") List<@Ref("classes") String> classes,
            @Doc("It has all of these.") List<@Ref("tags") String> tags,
            @Doc(NumberRange.DOC) Map<@Ref("facts") String, Node> facts) {

        public Predicate<Location> asTest() {
            Map<String, NumberRange> ranges = Map.copyOf(Maps.transformValues(facts, NumberRange::of));
            return location -> on.includes(location.kind())
                    && (places.isEmpty() || places.contains(location.id()) || places.contains(location.name()))
                    && (kinds.isEmpty() || kinds.contains(location.kind()))
                    && (classes.isEmpty() || classes.contains(location.derivedClass()))
                    && location.tags().containsAll(tags)
                    && ranges.entrySet().stream()
                            .allMatch(range -> range.getValue().contains(location.fact(range.getKey())));
        }

        boolean isAll() {
            return on == Surface.ANY
                    && places.isEmpty()
                    && kinds.isEmpty()
                    && classes.isEmpty()
                    && tags.isEmpty()
                    && facts.isEmpty();
        }
    }

    /** A template counts if any of these lists takes it in. */
    public record Of(
            List<@Ref("features") String> features,
            List<@Ref("families") String> families,
            List<@Ref("rarities") String> rarities) {

        /** Their ids, sorted. */
        public List<String> in(Catalog catalog) {
            return catalog.templates().stream()
                    .filter(template -> (features.isEmpty() && families.isEmpty() && rarities.isEmpty())
                            || features.contains(template.id())
                            || families.contains(template.family())
                            || rarities.contains(template.rarity()))
                    .map(FeatureTemplate::id)
                    .toList();
        }
    }

    /** For a checked case. */
    public List<Long> eachSeed() {
        NumberRange range = NumberRange.of(seeds);
        return LongStream.rangeClosed((long) range.least(), (long) range.most())
                .boxed()
                .toList();
    }

    /** The percentages that will do. */
    public NumberRange wantedPercent() {
        return new NumberRange(percent.least(), percent.least() == percent.most() ? 100 : percent.most());
    }

    /** Empty if it names none, or if its pack is in no folder, as the one in the engine's jar is not. */
    public Optional<Path> mapIn(LoadedPack pack) {
        Layer layer = pack.stack().layerOf(position);
        return map == null || !layer.files().suites().contains(position.source())
                ? Optional.empty()
                : layer.onDisk(layer.prefix() + map);
    }

    void check(LoadedPack pack, Problems problems) {
        if (NumberRange.parse(seeds)
                .filter(range ->
                        range.least() % 1 == 0 && range.most() % 1 == 0 && range.most() - range.least() < MOST_SEEDS)
                .isEmpty()) {
            problems.add(
                    seeds.position(),
                    "seeds must be a whole number, or a range of at most " + MOST_SEEDS + " such as 1..20"
                            + NumberRange.butIs(seeds));
            return;
        }
        try {
            plan();
        } catch (ProblemException fault) {
            problems.add(position, Objects.requireNonNull(fault.getMessage()));
        }
        Settings.check(set, pack, problems);
        where.facts.values().forEach(range -> NumberRange.check(range, problems));
        expect.check(position, of.in(pack.catalog()), pack.catalog(), problems);
        if (wantedPercent().contains(0) && wantedPercent().contains(100)) {
            problems.add(position, "Any share of the worlds would meet this percent, so the test could never fail.");
        }
        if (pooled && (per != Scope.WORLD || percent.least() < 100)) {
            problems.add(position, "Pooled worlds are judged as one, so per and percent have no meaning here.");
        }
        if (!expect.fairness().isEmpty() && (pooled || per != Scope.WORLD || !where.isAll())) {
            problems.add(
                    position,
                    "fairness compares all the starts of one world. Give it a test with no pooled, per or where.");
        }
        if (expect.comparesWorlds()
                && (pooled || per != Scope.WORLD || !where.isAll() || eachSeed().size() < 2)) {
            problems.add(
                    position,
                    "constant and correlation compare whole worlds. Give them several seeds, and no pooled, per or where.");
        }
        if (!isMapWithin(pack)) {
            problems.add(
                    position,
                    "The pack has no map at \"" + map + "\". Put it under content/worlds/, and give its path from the"
                            + " pack's folder.");
        }
    }

    private boolean isMapWithin(LoadedPack pack) {
        try {
            Optional<Path> path = mapIn(pack);
            return path.isEmpty()
                    || path.get()
                            .toRealPath()
                            .startsWith(requireNonNull(pack.stack()
                                            .layerOf(position)
                                            .files()
                                            .folder())
                                    .toRealPath());
        } catch (IOException | InvalidPathException missing) {
            return false;
        }
    }
}
