package dev.landwright.bench;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.Maps;
import dev.landwright.Game;
import dev.landwright.Move;
import dev.landwright.WorldRequest;
import dev.landwright.dossier.Activity;
import dev.landwright.dossier.LocationDossier;
import dev.landwright.engine.Engine;
import dev.landwright.location.Location;
import dev.landwright.pack.Discovery;
import dev.landwright.pack.play.Handling;
import dev.landwright.pack.play.SiteState;
import dev.landwright.placement.Feature;
import dev.landwright.play.Opening;
import dev.landwright.world.World;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;

/** What a host pays for each question and move, in a founded game where every Location and Feature is surveyed. */
@State(Scope.Thread)
@BenchmarkMode(Mode.SampleTime)
@OutputTimeUnit(TimeUnit.MICROSECONDS)
@Warmup(iterations = 8, time = 2)
@Measurement(iterations = 2, time = 2)
@Fork(1)
public class PlayBenchmark {
    /** A prime, so that the walk reaches every Location and never dwells in the cache. */
    static final int STRIDE = 7919;

    @Param({"1500", "15000"})
    public int locations;

    private @Nullable Game game;
    private List<String> ids = List.of();
    private List<Activity> doable = List.of();
    private int next;

    @Setup
    public void survey() {
        Engine landwright = Engine.builtIn();
        World world = landwright
                .generate(WorldRequest.defaults().withLocations(locations))
                .world();
        ids = world.locations().stream().map(Location::id).toList();
        game = landwright.newGame(world, allSurveyed(world, requireNonNull(world.startLocationId())));
        doable = game.activities(game.here()).stream()
                .filter(Activity::available)
                .toList();
    }

    static Opening allSurveyed(World world, String core) {
        return new Opening(
                core,
                core,
                Map.of(),
                Maps.toMap(
                        world.locations().stream().map(Location::id).toList(),
                        id -> new Opening.OfLocation("Surveyed", false, false, null)),
                Maps.toMap(
                        world.features().stream().map(Feature::id).toList(),
                        id -> new Opening.OfFeature(Discovery.SURVEYED, Handling.UNHANDLED, SiteState.NONE, null)));
    }

    @Benchmark
    public List<Activity> listActivities() {
        return requireNonNull(game).activities(nextOf(ids));
    }

    @Benchmark
    public LocationDossier dossier() {
        return requireNonNull(game).dossier(nextOf(ids));
    }

    @Benchmark
    public Move perform() {
        return requireNonNull(game).perform(nextOf(doable));
    }

    private <T> T nextOf(List<T> all) {
        next = (next + STRIDE) % all.size();
        return all.get(next);
    }
}
