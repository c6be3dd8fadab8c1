package dev.landwright.bench;

import dev.landwright.WorldRequest;
import dev.landwright.engine.Engine;
import dev.landwright.world.World;
import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;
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

/** Whole worlds of growing size, in a warm JVM with 2 GB of heap. */
@State(Scope.Thread)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MILLISECONDS)
@Warmup(iterations = 0)
@Measurement(iterations = 1, time = 8)
@Fork(
        value = 1,
        jvmArgsAppend = {"-Xms2g", "-Xmx2g"})
public class ScaleBenchmark {
    private static final int WARMING_WORLDS = 25;

    @Param({"1500", "15000", "150000"})
    public int locations;

    private final Engine landwright = Engine.builtIn();

    @Setup
    public void warm() {
        IntStream.rangeClosed(1, WARMING_WORLDS).forEach(landwright::generate);
    }

    @Benchmark
    public World wholeWorld() {
        return landwright
                .generate(WorldRequest.defaults().withLocations(locations))
                .world();
    }
}
