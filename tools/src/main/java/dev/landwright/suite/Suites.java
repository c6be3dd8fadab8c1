package dev.landwright.suite;

import dev.landwright.Landwright;
import dev.landwright.engine.Engine;
import dev.landwright.explain.Tracer;
import dev.landwright.pack.load.PackSources;
import dev.landwright.problem.Problem;
import dev.landwright.problem.ProblemException;
import dev.landwright.rules.Rule;
import dev.landwright.source.Problems;
import dev.landwright.source.SourceFile;
import dev.landwright.suite.format.Faulty;
import dev.landwright.suite.format.Suite;
import dev.landwright.suite.format.SuiteReader;
import dev.landwright.suite.format.WorldsCase;
import dev.landwright.work.Meanwhile;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Collectors;

/** A pack's tests, ready to run. Those of a mod are its own, without its base's. Immutable and thread-safe. */
public final class Suites {
    /** One test, for a caller that runs them one at a time. */
    public record Test(String file, int line, String name, Supplier<TestResult> run) {}

    private final TestBench bench;
    private final Tracer tracer;
    private final Censuses censuses;
    private final List<Trial> trials;
    private final boolean withSeeds;

    private Suites(TestBench bench, Tracer tracer, Censuses censuses, List<Trial> trials, boolean withSeeds) {
        this.censuses = censuses;
        this.bench = bench;
        this.tracer = tracer;
        this.trials = trials;
        this.withSeeds = withSeeds;
    }

    /** A test that is mistyped is one that fails. Throws a {@link ProblemException} if there is no test, or too much to do. */
    public static Suites of(Landwright loaded) {
        return of(loaded, Engine.of(loaded).pack().stack().own(PackSources::suites));
    }

    /** Other suites than the pack's own, such as those of its base. */
    public static Suites of(Landwright loaded, List<SourceFile> files) {
        Engine landwright = Engine.of(loaded);
        Problems problems = new Problems();
        SuiteReader reader = new SuiteReader(files, landwright.pack(), problems);
        problems.throwIfAny();
        List<Suite> suites = reader.suites();
        Censuses censuses = new Censuses(
                landwright,
                suites.stream()
                        .flatMap(suite -> suite.worlds().values().stream())
                        .toList());
        List<Trial> trials = new ArrayList<>();
        for (Suite suite : suites) {
            suite.cases().values().forEach(each -> trials.add(new RuleTrial(each)));
            suite.scenarios().values().forEach(each -> trials.add(new ScenarioTrial(each)));
            suite.worlds().values().forEach(each -> trials.add(new WorldsTrial(each, censuses)));
            suite.citadels().values().forEach(each -> trials.add(new CitadelTrial(each)));
        }
        reader.faulty().forEach(each -> trials.add(new FaultyTrial(each)));
        if (trials.isEmpty()) {
            throw new ProblemException(
                    "The pack has no tests. Write them in files named *.test.yaml, under rules/ or content/.");
        }
        trials.sort(Comparator.comparing(Trial::position));
        return new Suites(
                TestBench.of(landwright), new Tracer(landwright.rules()), censuses, List.copyOf(trials), true);
    }

    /** What is mistyped in the tests, by file and line. */
    public List<Problem> problems() {
        Problems problems = new Problems();
        trials.stream()
                .filter(FaultyTrial.class::isInstance)
                .forEach(trial -> problems.addAll(((Faulty) trial.written()).problems()));
        return problems.list();
    }

    /**
     * The tests whose name or file holds any of the texts, in any case, and the mistyped ones, which may be among them.
     * Throws a {@link ProblemException} if a text matches none.
     */
    public Suites matching(List<String> texts) {
        for (String text : texts) {
            if (trials.stream().noneMatch(trial -> matches(trial, text))) {
                throw new ProblemException("No test has \"" + text + "\" in its name or in the name of its file.");
            }
        }
        List<Trial> chosen = trials.stream()
                .filter(trial -> texts.isEmpty() || texts.stream().anyMatch(text -> matches(trial, text)))
                .toList();
        return new Suites(bench, tracer, censuses, chosen, withSeeds);
    }

    private static boolean matches(Trial trial, String text) {
        return trial instanceof FaultyTrial
                || (trial.position() + " " + trial.name())
                        .toLowerCase(Locale.ROOT)
                        .contains(text.toLowerCase(Locale.ROOT));
    }

    /** Skips the assertions over seeds. Throws a {@link ProblemException} if that leaves nothing to run. */
    public Suites withoutSeeds() {
        if (quickTrials().isEmpty()) {
            throw new ProblemException(
                    "All of these tests are assertions over seeds, so skipping those leaves none to run.");
        }
        return skippingSeeds();
    }

    /** As {@link #withoutSeeds}, even if every test is then skipped. */
    public Suites skippingSeeds() {
        return new Suites(bench, tracer, censuses, trials, false);
    }

    /** In the order of their files and lines. */
    public List<Test> tests() {
        return trials.stream()
                .map(trial -> new Test(
                        trial.position().source().path(), trial.position().line(), trial.name(), () -> run(trial)))
                .toList();
    }

    /** How many worlds a run generates, which is where its time goes. */
    public int worlds() {
        return Censuses.count(overSeeds());
    }

    private List<WorldsCase> overSeeds() {
        return trials.stream()
                .map(Trial::written)
                .filter(written -> withSeeds && written instanceof WorldsCase)
                .map(WorldsCase.class::cast)
                .filter(censuses::canMake)
                .toList();
    }

    /** Runs on all cores. */
    public TestReport run() {
        // All worlds first, or tests that share seeds would wait in line for each of them.
        censuses.of(overSeeds());
        return TestReport.of(Meanwhile.each(trials, this::run));
    }

    /** How well the tests other than those over seeds exercise the pack's own rules. */
    public Coverage coverage() {
        return new CoverageCount(bench, tracer, ownRules()).of(quickTrials());
    }

    /** Changes the pack's own rules one way at a time. Tests over seeds, and tests that already fail, take no part. */
    public Mutations mutate() {
        Set<String> files = bench.landwright().pack().stack().own(PackSources::rules).stream()
                .map(SourceFile::path)
                .collect(Collectors.toSet());
        return new MutationRun(bench, quickTrials()).of(ownRules(), files);
    }

    private List<Trial> quickTrials() {
        return trials.stream().filter(trial -> !(trial instanceof WorldsTrial)).toList();
    }

    private List<Rule> ownRules() {
        List<SourceFile> own = bench.landwright().pack().stack().own(PackSources::rules);
        return bench.rules().rules().stream()
                .filter(rule -> own.contains(rule.position().source()))
                .sorted(Comparator.comparing(Rule::position))
                .toList();
    }

    private TestResult run(Trial trial) {
        boolean skipped = trial.written() instanceof WorldsCase worlds && !(withSeeds && censuses.canMake(worlds));
        List<TestResult.Failure> failures = skipped
                ? List.of()
                : checksOf(trial, bench).stream()
                        .filter(check -> !check.passed())
                        .map(check -> new Diagnosis(bench, tracer).of(trial, check))
                        .toList();
        return new TestResult(
                trial.position().source().path(),
                trial.position().line(),
                trial.name(),
                skipped
                        ? TestResult.Status.SKIPPED
                        : failures.isEmpty() ? TestResult.Status.PASSED : TestResult.Status.FAILED,
                failures);
    }

    static List<Check> checksOf(Trial trial, TestBench bench) {
        try {
            return trial.run(bench);
        } catch (ProblemException refusal) {
            return refusal.problems().stream()
                    .map(problem -> Check.plain(
                            false,
                            "a test that can be run",
                            problem.toString().lines().findFirst().orElse(""),
                            ""))
                    .toList();
        }
    }
}
