package dev.landwright.bench;

import dev.landwright.WorldRequest;
import dev.landwright.engine.Engine;
import dev.landwright.pack.Tiles;
import dev.landwright.world.World;
import java.nio.file.Path;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;

/** A large tiled planet beside the default continent, in a JVM that has made each many times. */
@State(Scope.Thread)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MILLISECONDS)
@Warmup(iterations = 4, time = 3)
@Measurement(iterations = 3, time = 3)
@Fork(1)
public class TilesBenchmark {
    /** The benchmarks run in their module's folder. */
    static final Path PACK = Path.of("../../examples/hexlands").toAbsolutePath().normalize();

    private final Engine valenar = Engine.builtIn();
    private final Engine hexlands = Engine.load(PACK);

    @Benchmark
    public World continent() {
        return valenar.generate(1);
    }

    @Benchmark
    public World hexes() {
        return hexlands.generate(WorldRequest.defaults()
                        .withTiles(Tiles.of("hex:128x80"))
                        .withStarts(8))
                .world();
    }
}
