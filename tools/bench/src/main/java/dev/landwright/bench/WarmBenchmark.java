package dev.landwright.bench;

import dev.landwright.engine.Engine;
import dev.landwright.placement.select.Placement;
import dev.landwright.world.World;
import java.util.Arrays;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;

/** The default world, in a JVM that has made it many times. */
@State(Scope.Thread)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MILLISECONDS)
@Warmup(iterations = 4, time = 2)
@Measurement(iterations = 3, time = 1)
@Fork(1)
public class WarmBenchmark {
    private final Engine landwright = Engine.builtIn();
    private final Engine tenfold = Engine.load(TenfoldPack.of(landwright));
    private final World world = landwright.generate(1);
    private final Conditions conditions = new Conditions(landwright, world);

    @Setup
    public void checkBaseline() {
        if (!Arrays.deepEquals(conditions.byDrools(), conditions.byPlainJava())) {
            throw new IllegalStateException("The plain Java baseline disagrees with the rules.");
        }
    }

    @Benchmark
    public World wholeWorld() {
        return landwright.generate(1);
    }

    @Benchmark
    public Placement rulesAndPlacement() {
        return landwright.replay(world);
    }

    @Benchmark
    public Placement rulesAndPlacementTenfold() {
        return tenfold.replay(world);
    }

    @Benchmark
    public boolean[][] conditionsInDrools() {
        return conditions.byDrools();
    }

    @Benchmark
    public boolean[][] conditionsInJava() {
        return conditions.byPlainJava();
    }
}
