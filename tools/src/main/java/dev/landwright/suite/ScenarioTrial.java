package dev.landwright.suite;

import dev.landwright.Game;
import dev.landwright.problem.ProblemException;
import dev.landwright.rules.Phase;
import dev.landwright.suite.format.Given;
import dev.landwright.suite.format.Scenario;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** Plays a scenario, up to the first step with a claim that fails or a move that goes otherwise than written. */
record ScenarioTrial(Scenario written) implements Trial {

    @Override
    public boolean reaches(Phase phase) {
        return phase == Phase.CLASSES || phase == Phase.TAGS || phase == Phase.ACTIVITIES;
    }

    @Override
    public List<Check> run(TestBench usual) {
        TestBench bench = usual.setFor(written.given());
        Given given = written.given();
        Game game = GivenGame.begin(bench, new GivenMap(bench, given, Set.copyOf(given.derive())), given);
        List<Check> checks = new ArrayList<>();
        int number = 0;
        for (Scenario.Step step : written.steps()) {
            StepRun run = new StepRun(bench, step, game);
            String when = "at step " + ++number + " (line " + step.position().line() + "), ";
            run.checks().forEach(check -> checks.add(check.prefixed(when)));
            if (!checks.stream().allMatch(Check::passed)) {
                break;
            }
            game = run.after();
            if (game.overview().tick() > Scenario.MOST_TICKS) {
                throw new ProblemException(step.position()
                        .problem("With this step, the scenario is past the limit of " + Scenario.MOST_TICKS
                                + " ticks."));
            }
        }
        return checks;
    }
}
