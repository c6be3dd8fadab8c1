package dev.landwright.bench;

import static java.util.Objects.requireNonNull;

import dev.landwright.Game;
import dev.landwright.Landwright;
import dev.landwright.dossier.Activity;
import dev.landwright.location.Location;
import dev.landwright.play.Side;
import dev.landwright.world.World;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;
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

/** Lists activities for one faction after another, each with a Core and with every Location and Feature surveyed. */
@State(Scope.Thread)
@BenchmarkMode(Mode.SampleTime)
@OutputTimeUnit(TimeUnit.MICROSECONDS)
@Warmup(iterations = 8, time = 2)
@Measurement(iterations = 4, time = 2)
@Fork(1)
public class FactionsBenchmark {
    @Param({"1", "8"})
    public int factions;

    private @Nullable Game game;
    private List<String> ids = List.of();
    private List<String> characters = List.of();
    private int next;
    private int turn;

    @Setup
    public void survey() {
        Landwright landwright = Landwright.builtIn();
        World world = landwright.generate(1);
        ids = world.locations().stream().map(Location::id).toList();
        List<String> land = world.locations().stream()
                .filter(each -> each.kind().isLand())
                .map(Location::id)
                .toList();
        characters = IntStream.range(0, factions)
                .mapToObj(number -> "character" + number)
                .toList();
        game = landwright.newGame(
                world,
                IntStream.range(0, factions)
                        .mapToObj(number -> Side.of(
                                "faction" + number,
                                PlayBenchmark.allSurveyed(world, land.get(number * land.size() / factions)),
                                characters.get(number)))
                        .toList());
    }

    @Benchmark
    public List<Activity> listActivities() {
        next = (next + PlayBenchmark.STRIDE) % ids.size();
        turn = (turn + 1) % factions;
        return requireNonNull(game).as(characters.get(turn)).activities(ids.get(next));
    }
}
