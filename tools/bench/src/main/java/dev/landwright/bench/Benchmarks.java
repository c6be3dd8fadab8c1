package dev.landwright.bench;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import com.google.common.base.Splitter;
import dev.landwright.wording.Suggestions;
import java.io.IOException;
import java.math.BigDecimal;
import java.math.MathContext;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.IntToDoubleFunction;
import java.util.stream.Stream;
import org.openjdk.jmh.results.Result;
import org.openjdk.jmh.results.RunResult;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.VerboseMode;

/** Runs the benchmarks, and prints each figure beside its baseline as a row of a Markdown table. */
public final class Benchmarks {
    private static final List<String> GROUPS =
            List.of("commands", "tiles", "warm", "play", "factions", "saves", "scale", "sweep", "reload", "studio");

    private static final int RUNS = 15;

    private Benchmarks() {}

    /** The arguments are the launcher's path, then "all" or some of the groups with commas between them. */
    public static void main(String[] args) throws IOException, InterruptedException, RunnerException {
        List<String> groups = args[1].equals("all") ? GROUPS : Splitter.on(',').splitToList(args[1]);
        System.out.println("| what | figure | baseline | ratio |\n| --- | --- | --- | --- |");
        try (Processes processes = new Processes(Path.of(args[0]))) {
            for (String group : groups) {
                switch (group) {
                    case "commands" -> commands(processes);
                    case "tiles" -> tiles(processes);
                    case "warm" -> warm();
                    case "play" -> play();
                    case "factions" -> factions();
                    case "saves" -> saves();
                    case "scale" -> scale();
                    case "sweep" -> sweep(processes);
                    case "reload" -> reload();
                    case "studio" -> studio();
                    default ->
                        throw new IllegalArgumentException(
                                "There is no group " + group + "." + Suggestions.hint(group, GROUPS));
                }
            }
        }
    }

    private static void commands(Processes processes) throws IOException, InterruptedException {
        processes.archiveClasses();
        List<String> commands =
                List.of("generate", "check", "explain out/world.json", "test --no-seeds", "citadel verify");
        double[] seconds = processes.medianSecondsInTurn(
                RUNS,
                Stream.concat(commands.stream().map(processes::landwright), Stream.of(processes.bareDrools()))
                        .toList());
        for (int each = 0; each < commands.size(); each++) {
            row("`" + commands.get(each) + "`", seconds[each], "s", "bare Drools", seconds[commands.size()]);
        }
    }

    private static void tiles(Processes processes) throws IOException, InterruptedException, RunnerException {
        Function<String, Result<?>> results = jmh(TilesBenchmark.class);
        row(
                "Hexlands at 128x80 with 8 starts, warm",
                results.apply("hexes").getScore(),
                "ms",
                "the default continent",
                results.apply("continent").getScore());
        if (Freeciv.isInstalled()) {
            processes.archiveClasses();
            double[] seconds = processes.medianSecondsInTurn(
                    RUNS,
                    List.of(
                            processes.landwright("generate --tiles hex:128x80 --starts 8 --pack", TilesBenchmark.PACK),
                            Freeciv.command(processes.folder())));
            row("`generate` of the same, map included", seconds[0], "s", "Freeciv", seconds[1]);
        } else {
            System.err.println("Install Debian's freeciv-server to compare the whole process with it.");
        }
    }

    private static void warm() throws RunnerException {
        Function<String, Result<?>> results = jmh(WarmBenchmark.class);
        double placement = results.apply("rulesAndPlacement").getScore();
        row(
                "Rules and placement, warm",
                placement,
                "ms",
                "the whole world",
                results.apply("wholeWorld").getScore());
        row(
                "Classes and gates",
                results.apply("conditionsInDrools").getScore(),
                "ms",
                "plain Java",
                results.apply("conditionsInJava").getScore());
        row(
                "Rules and placement, ten times the templates",
                results.apply("rulesAndPlacementTenfold").getScore(),
                "ms",
                "the built-in pack",
                placement);
    }

    private static void play() throws RunnerException {
        Function<String, Result<?>> results = jmh(PlayBenchmark.class);
        for (String name : List.of("listActivities", "dossier", "perform")) {
            row(
                    "`" + name + "` among 15,000 Locations, p99",
                    results.apply(name + "15000").getStatistics().getPercentile(99),
                    "us",
                    "among 1,500",
                    results.apply(name + "1500").getStatistics().getPercentile(99));
        }
    }

    private static void factions() throws RunnerException {
        Function<String, Result<?>> results = jmh(FactionsBenchmark.class);
        row(
                "`listActivities` with 8 factions, p99",
                results.apply("listActivities8").getStatistics().getPercentile(99),
                "us",
                "with one",
                results.apply("listActivities1").getStatistics().getPercentile(99));
    }

    private static void saves() throws RunnerException, IOException {
        Function<String, Result<?>> results = jmh(SaveBenchmark.class);
        row(
                "Writing a state after 100 moves",
                results.apply("state").getScore(),
                "ms",
                "the whole save",
                results.apply("whole").getScore());
        SaveBenchmark sizes = new SaveBenchmark();
        sizes.play();
        row("The size of that state", sizes.state() / 1e3, "kB", "the whole save", sizes.whole() / 1e3);
    }

    private static void scale() throws RunnerException {
        Function<String, Result<?>> results = jmh(ScaleBenchmark.class);
        scaleRows(size -> results.apply("wholeWorld" + size + "builtIn").getScore(), "");
        scaleRows(size -> results.apply("wholeWorld" + size + "scopes").getScore(), " with scopes");
    }

    private static void scaleRows(IntToDoubleFunction millis, String of) {
        row(
                "A world of 15,000 Locations" + of,
                millis.applyAsDouble(15_000),
                "ms",
                "1,500",
                millis.applyAsDouble(1_500));
        row(
                "A world of 150,000 Locations" + of + ", in 2 GB",
                millis.applyAsDouble(150_000),
                "ms",
                "15,000",
                millis.applyAsDouble(15_000));
    }

    private static void sweep(Processes processes) throws IOException, InterruptedException {
        List<String> sweep = processes.landwright("sweep --seeds 1..100");
        row(
                "`sweep` of 100 seeds on one core",
                processes.medianSeconds(1, Processes.onCores("0", sweep)),
                "s",
                "on two",
                processes.medianSeconds(1, Processes.onCores("0,1", sweep)));
    }

    private static void reload() {
        Reloads reloads = new Reloads();
        // By then the engine holds as many earlier compilations as it ever will.
        Reloads.Memory early = reloads.after(100);
        Reloads.Memory late = reloads.after(500);
        row("Heap after 500 reloads", late.heap(), "MB", "after 100", early.heap());
        row("Metaspace after 500 reloads", late.metaspace(), "MB", "after 100", early.metaspace());
    }

    private static void studio() throws IOException, InterruptedException {
        try (StudioSaves saves = new StudioSaves()) {
            StudioSaves.Medians millis = saves.measure();
            row(
                    "From saving a rule's threshold to the painted map",
                    millis.rule(),
                    "ms",
                    "the server's time for a new seed",
                    millis.seed());
            row(
                    "From saving a catalog to the painted map",
                    millis.catalog(),
                    "ms",
                    "the server's time for a new seed",
                    millis.seed());
        }
    }

    /** Results by method name, followed by the values of its parameters. */
    private static Function<String, Result<?>> jmh(Class<?> benchmark) throws RunnerException {
        OptionsBuilder options = new OptionsBuilder();
        options.include(benchmark.getName())
                .jvmArgsPrepend("-XX:+UseSerialGC")
                .verbosity(VerboseMode.SILENT)
                .shouldFailOnError(true);
        Map<String, Result<?>> results = new HashMap<>();
        for (RunResult run : new Runner(options).run()) {
            results.put(
                    run.getPrimaryResult().getLabel()
                            + run.getParams().getParamsKeys().stream()
                                    .map(run.getParams()::getParam)
                                    .collect(joining()),
                    run.getPrimaryResult());
        }
        return name -> requireNonNull(results.get(name), name);
    }

    private static void row(String what, double figure, String unit, String baselineName, double baseline) {
        System.out.println("| " + what + " | " + rounded(figure) + " " + unit + " | " + baselineName + ": "
                + rounded(baseline) + " " + unit + " | " + rounded(figure / baseline) + " |");
    }

    private static String rounded(double value) {
        return BigDecimal.valueOf(value).round(new MathContext(3)).toPlainString();
    }
}
