package dev.landwright.world;

import static dev.landwright.TrialLocation.VALENAR;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.collect.HashMultiset;
import com.google.common.collect.Multiset;
import com.google.common.math.Stats;
import com.google.common.math.StatsAccumulator;
import dev.landwright.WorldRequest;
import dev.landwright.location.Border;
import dev.landwright.location.Location;
import dev.landwright.location.Point;
import dev.landwright.pack.Tiles;
import dev.landwright.pack.WorldPlan;
import dev.landwright.terrain.Field;
import dev.landwright.terrain.Layer;
import dev.landwright.terrain.Maps;
import dev.landwright.terrain.WorldData;
import dev.landwright.terrain.continent.Continent;
import dev.landwright.world.assembly.GeneratedWorld;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.function.LongFunction;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Compares what lies along the seam with what lies along other meridians, over several planets. */
@Tag("slow")
class SeamTest {

    private static final int MERIDIANS = 24;
    private static final int ROWS = 90;
    private static final int LOCATIONS = 700;

    /** In standard deviations of the other meridians. */
    private static final double UNUSUAL = 4;

    /** For each trait, its values along each meridian. Meridian 0 is the seam. */
    private final Map<String, List<StatsAccumulator>> traits = new TreeMap<>();

    @ParameterizedTest
    @ValueSource(strings = {"irregular", "hex:48x28", "square:48x24"})
    void nothingMarksTheSeam(String cut) {
        WorldRequest planet = cut.equals("irregular")
                ? WorldRequest.defaults().withLocations(LOCATIONS)
                : WorldRequest.defaults().withTiles(Tiles.of(cut));

        assertThat(marks(10, seed -> planet.withWrap(true).withSeed(seed))).isEmpty();
        assertThat(Stream.of("land", "Features", "rivers crossing", "roads crossing", "jump in moisture"))
                .allSatisfy(trait -> assertThat(along(trait, 0).mean()).isPositive());
    }

    @Test
    void theComparisonFindsEdgesThatDoNotMeet() {
        assertThat(marks(2, seed -> request(heights(seed), seed).withWrap(false)))
                .contains("neighbours", "a border on the line", "joined");
    }

    @Test
    void theComparisonFindsGroundThatDoesNotFit() {
        assertThat(marks(4, seed -> {
                    Layer whole = heights(seed);
                    return request(Layer.of(whole.width() * 9 / 10, whole.height(), whole::at), seed)
                            .withWrap(true);
                }))
                .contains("a border on the line", "coast");
    }

    private static Layer heights(long seed) {
        WorldData planet = new Continent(Maps.CATALOG).provide(seed, LOCATIONS, new WorldPlan(null, null, true, null));
        return Objects.requireNonNull(planet.layers().get(Field.ELEVATION));
    }

    private static WorldRequest request(Layer heights, long seed) {
        return WorldRequest.defaults()
                .withSeed(seed)
                .withLocations(LOCATIONS)
                .withTerrain(WorldData.covering(1700.0 * heights.width(), 1700.0 * heights.height())
                        .layer(Field.ELEVATION, heights)
                        .build());
    }

    /** The traits in which the seam stands out. */
    private List<String> marks(int seeds, LongFunction<WorldRequest> request) {
        for (long seed = 1; seed <= seeds; seed++) {
            GeneratedWorld made = VALENAR.generate(request.apply(seed));
            assertThat(VALENAR.validate(made)).isEmpty();
            survey(made.world());
        }
        return traits.keySet().stream().filter(this::standsOut).toList();
    }

    private boolean standsOut(String trait) {
        List<Double> others = new ArrayList<>();
        for (int meridian = 1; meridian < MERIDIANS; meridian++) {
            others.add(along(trait, meridian).mean());
        }
        Stats usual = Stats.of(others);
        return Math.abs(along(trait, 0).mean() - usual.mean()) > UNUSUAL * usual.sampleStandardDeviation() + 1e-6;
    }

    private void survey(World world) {
        Locator locator = Locator.of(world);
        Multiset<String> features = HashMultiset.create();
        world.features().forEach(feature -> features.add(feature.locationId()));
        double width = world.widthMetres();
        // About a texel. The seam is an edge of texels and the other meridians are not, which a finer look would tell.
        double hair = width / 500;
        double aside = width / 100;
        for (int meridian = 0; meridian < MERIDIANS; meridian++) {
            double x = width * meridian / MERIDIANS;
            for (int row = 0; row < ROWS; row++) {
                double y = world.heightMetres() * (row + 2.3) / (ROWS + 4);
                Location justWest =
                        locator.at(new Point((x - hair + width) % width, y)).orElseThrow();
                Location justEast = locator.at(new Point(x + hair, y)).orElseThrow();
                along("a border on the line", meridian).add(justWest.id().equals(justEast.id()) ? 0 : 1);
                along("joined", meridian).add(areJoined(justWest, justEast) ? 1 : 0);
                Location west =
                        locator.at(new Point((x - aside + width) % width, y)).orElseThrow();
                Location east = locator.at(new Point(x + aside, y)).orElseThrow();
                describe(justWest, features, meridian);
                describe(justEast, features, meridian);
                compare(west, east, meridian);
            }
            along("rivers crossing", meridian)
                    .add(crossings(world.rivers().stream().map(River::points), x, width));
            along("roads crossing", meridian)
                    .add(crossings(world.roads().stream().map(Road::points), x, width));
        }
    }

    private void describe(Location location, Multiset<String> features, int meridian) {
        List<Border> borders = location.cell().borders();
        along("land", meridian).add(location.kind().isLand() ? 1 : 0);
        along("neighbours", meridian).add(borders.size());
        along("size", meridian).add(location.cell().areaSquareMetres() / 1e6);
        borders.forEach(border -> along("way to a neighbour", meridian).add(border.routeDistanceMetres() / 1000));
        if (location.kind().isLand()) {
            along("Features", meridian).add(features.count(location.id()));
        }
    }

    private void compare(Location west, Location east, int meridian) {
        along("coast", meridian).add(west.kind().isLand() == east.kind().isLand() ? 0 : 1);
        along("one Province", meridian)
                .add(west.cell().provinceId().equals(east.cell().provinceId()) ? 1 : 0);
        for (String fact : List.of("elevationAvg", "moisture", "temperature")) {
            along("jump in " + fact, meridian).add(Math.abs(west.fact(fact) - east.fact(fact)));
        }
    }

    /** A line may pass between two Locations that meet only at a corner, and then they share a neighbour. */
    private static boolean areJoined(Location one, Location other) {
        List<String> around =
                other.cell().borders().stream().map(Border::neighbourId).toList();
        return one.cell().borders().stream()
                .map(Border::neighbourId)
                .anyMatch(id -> id.equals(other.id()) || around.contains(id));
    }

    private static int crossings(Stream<List<Point>> lines, double x, double width) {
        return (int) lines.filter(line -> line.stream()
                                .map(point -> Math.floor((point.x() - x - 1) / width))
                                .distinct()
                                .count()
                        > 1)
                .count();
    }

    private StatsAccumulator along(String trait, int meridian) {
        return traits.computeIfAbsent(
                        trait,
                        key -> Stream.generate(StatsAccumulator::new)
                                .limit(MERIDIANS)
                                .toList())
                .get(meridian);
    }
}
