package dev.landwright.bench;

import dev.landwright.WorldRequest;
import dev.landwright.engine.Engine;
import dev.landwright.pack.load.PackSources;
import dev.landwright.source.SourceFile;
import dev.landwright.world.World;
import java.util.List;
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
    private static final String SCOPES = """
            pack: {id: scopes, name: Scopes, base: built-in}
            facts:
              usualSoil: {group: wide, description: A mean., formula: mean(fertility per world where land)}
              heightRank: {group: wide, description: A rank., formula: rank(elevationAvg per landmass)}
              regionBlight: {group: wide, description: A sum that sources move., formula: sum(corruption per region)}
              areaPeak: {group: wide, description: An extreme., formula: max(elevationAvg per area)}
              luck: {group: wide, description: Shared noise., formula: 100 * noise("luck" per province)}
              woods: {group: wide, description: A count., formula: count(classes contains "DeepForest" within 3)}
              wilds: {group: wide, description: A second stage., formula: count(classes contains "Wildwood" per world)}
            classes:
              Wildwood: {name: Wildwood, priority: 999}
            """;
    private static final String RULES = """
            rule "Wildwood" when $l : Location(woods >= 20, luck > 30) then classes.match($l, "Wildwood"); end
            """;

    @Param({"1500", "15000", "150000"})
    public int locations;

    /** The built-in pack, which has roads, or that with a figure over every scope and a class that builds on one. */
    @Param({"builtIn", "scopes"})
    public String pack = "builtIn";

    private Engine landwright = Engine.builtIn();

    @Setup
    public void warm() {
        if (pack.equals("scopes")) {
            landwright = Engine.load(PackSources.of(
                    List.of(new SourceFile("content/pack.yaml", SCOPES), new SourceFile("rules/scopes.drl", RULES))));
        }
        IntStream.rangeClosed(1, WARMING_WORLDS).forEach(landwright::generate);
    }

    @Benchmark
    public World wholeWorld() {
        return landwright
                .generate(WorldRequest.defaults().withLocations(locations))
                .world();
    }
}
