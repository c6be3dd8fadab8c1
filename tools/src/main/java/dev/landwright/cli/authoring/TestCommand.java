package dev.landwright.cli.authoring;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonUnwrapped;
import dev.landwright.cli.options.Misuse;
import dev.landwright.cli.options.OutputKinds;
import dev.landwright.cli.options.PackCommand;
import dev.landwright.cli.options.PackOption;
import dev.landwright.engine.Engine;
import dev.landwright.files.AtomicFiles;
import dev.landwright.files.Destination;
import dev.landwright.pack.load.PackSources;
import dev.landwright.pack.load.StackPaths;
import dev.landwright.problem.Problem;
import dev.landwright.problem.ProblemException;
import dev.landwright.suite.Coverage;
import dev.landwright.suite.Mutations;
import dev.landwright.suite.Suites;
import dev.landwright.suite.TestReport;
import dev.landwright.suite.report.JunitXml;
import dev.landwright.suite.report.Lcov;
import dev.landwright.suite.report.ReportText;
import dev.landwright.suite.watch.PackWatcher;
import dev.landwright.wording.Numbers;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
        name = "test",
        description = "Run the pack's test suites, which are its *.test.yaml files.",
        sortOptions = false,
        footer = {
            "  landwright test --watch --no-seeds --filter marsh",
            "  landwright test --junit report.xml --lcov lcov.info --min-coverage 100",
            "  landwright test --mutate"
        })
public final class TestCommand extends PackCommand {
    @JsonInclude(JsonInclude.Include.NON_NULL)
    private record Result(
            @JsonUnwrapped TestReport report,
            @Nullable Coverage coverage,
            @Nullable Mutations mutations,
            @JsonInclude(JsonInclude.Include.NON_EMPTY) List<Problem> problems) {}

    @Option(
            names = {"-k", "--filter"},
            paramLabel = "TEXT",
            description = "Run only tests with this in their name or file. Repeatable.")
    private List<String> filters = new ArrayList<>();

    @Option(names = "--no-seeds", description = "Skip the assertions over seeds, which generate worlds.")
    private boolean noSeeds;

    @Option(names = "--base", description = "Also run the tests of the game that the mods stand on, under the mods.")
    private boolean base;

    @Option(
            names = {"-w", "--watch"},
            description = "Run again whenever a file of the pack is saved.")
    private boolean watch;

    @Option(
            names = {"-v", "--verbose"},
            description = "List every test.")
    private boolean verbose;

    @Option(names = "--junit", paramLabel = "FILE", description = "Write the results as JUnit XML.")
    private @Nullable Path junit;

    @Option(names = "--coverage", description = "List the rules and conditions not seen both ways.")
    private boolean cover;

    @Option(names = "--lcov", paramLabel = "FILE", description = "Write the coverage as LCOV.")
    private @Nullable Path lcov;

    @Option(names = "--min-coverage", paramLabel = "PERCENT", description = "Fail if the coverage is lower.")
    private @Nullable Double minCoverage;

    @Option(
            names = "--mutate",
            description = "Nudge each threshold, drop each condition, and list what no test notices.")
    private boolean mutate;

    @Option(
            names = "--min-mutation",
            paramLabel = "PERCENT",
            description = "Fail if the tests notice fewer of those changes.")
    private @Nullable Double minMutation;

    @Override
    public Integer call() throws InterruptedException {
        if (!Stream.of(minCoverage, minMutation).allMatch(least -> least == null || (least >= 0 && least <= 100))) {
            throw new Misuse("A percentage must be from 0 to 100.");
        }
        return watch ? watch() : run(pack.read());
    }

    private int watch() throws InterruptedException {
        StackPaths paths = pack.paths();
        if (paths.all().isEmpty()) {
            throw new Misuse("--watch needs a pack's folder. Run it in one, or give --pack DIR.");
        }
        pack.checkPaths();
        try (PackWatcher watcher = new PackWatcher(paths)) {
            do {
                try {
                    run(watcher.last().files().get());
                } catch (ProblemException fault) {
                    output.problems(fault.problems());
                }
                output.note("Watching for changes. Ctrl-C stops.\n");
            } while (watcher.awaitChange());
        }
        return 0;
    }

    private int run(PackSources files) {
        Destination junitFile = junit == null ? null : Destination.of(junit, OutputKinds.JUNIT);
        Destination lcovFile = lcov == null ? null : Destination.of(lcov, OutputKinds.LCOV);
        Engine landwright = PackOption.compiling(Engine.load(files));
        Suites chosen = (base
                        ? Suites.of(landwright, landwright.pack().stack().all(PackSources::suites))
                        : Suites.of(landwright))
                .matching(filters);
        Suites suites = noSeeds ? chosen.withoutSeeds() : chosen;
        output.noteAll(suites.problems());
        if (suites.worlds() > 0) {
            output.note("Generating " + Numbers.count(suites.worlds(), "world") + "; --no-seeds skips that.");
        }
        TestReport report = suites.run();
        Coverage coverage = cover || lcov != null || minCoverage != null ? suites.coverage() : null;
        Mutations mutations = mutate || minMutation != null ? mutations(suites, report) : null;
        Map<Destination, AtomicFiles.Content> reports = new LinkedHashMap<>();
        if (junitFile != null) {
            reports.put(junitFile, AtomicFiles.Content.of(JunitXml.of(report)));
        }
        if (lcovFile != null) {
            reports.put(
                    lcovFile,
                    AtomicFiles.Content.of(Lcov.of(requireNonNull(coverage), file -> findable(landwright, file))));
        }
        AtomicFiles.writeAll(reports);
        output.result(
                new Result(report, coverage, mutations, suites.problems()),
                () -> ReportText.of(report, verbose)
                        + (coverage == null ? "" : ReportText.of(coverage))
                        + (mutations == null ? "" : ReportText.of(mutations)));
        boolean covered = coverage == null || reaches("coverage", coverage.percent(), minCoverage);
        boolean noticed = mutations == null || reaches("mutation score", mutations.percent(), minMutation);
        return report.failed() == 0 && covered && noticed ? 0 : 1;
    }

    /** An editor knows nothing of a mod's prefix. */
    private static String findable(Engine landwright, String file) {
        return landwright.pack().files().mods().isEmpty()
                ? file
                : landwright
                        .pack()
                        .stack()
                        .onDisk(file)
                        .map(path -> path.normalize().toString())
                        .orElse(file);
    }

    private @Nullable Mutations mutations(Suites suites, TestReport report) {
        output.note(report.failed() > 0 ? "Rules are mutated only once every test passes." : "Mutating the rules...");
        return report.failed() > 0 ? null : suites.mutate();
    }

    private boolean reaches(String measure, double percent, @Nullable Double least) {
        if (least != null && percent < least) {
            output.note("The " + measure + " is " + Numbers.beside(percent, least) + "%, under the "
                    + Numbers.exact(least) + "% that is required.");
            return false;
        }
        return true;
    }
}
