package dev.landwright.suite;

import static java.util.Objects.requireNonNull;

import dev.landwright.WorldRequest;
import dev.landwright.engine.Engine;
import dev.landwright.location.graph.Topology;
import dev.landwright.placement.story.Shares;
import dev.landwright.problem.ProblemException;
import dev.landwright.source.Position;
import dev.landwright.suite.format.WorldsCase;
import dev.landwright.validation.Violation;
import dev.landwright.world.assembly.GeneratedWorld;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Supplier;

/**
 * What the tests count in one generated world; far smaller than the world.
 *
 * @param fault why the seed gave no world, or else its first broken invariant if it was validated; else empty
 */
record Census(long seed, String fault, Map<Position, List<Tally>> tallies) {

    /** The cases are all those that share this world. */
    static Census take(
            Supplier<Engine> pack, Function<Engine, WorldRequest> ground, long seed, List<WorldsCase> cases) {
        Map<Position, List<Tally>> tallies = new HashMap<>();
        try {
            Engine landwright = pack.get();
            GeneratedWorld generation =
                    landwright.generate(ground.apply(landwright).withSeed(seed));
            List<Violation> violations =
                    cases.stream().anyMatch(each -> each.expect().valid())
                            ? landwright.validate(generation)
                            : List.of();
            Topology topology = Shares.topologyOf(
                    generation.world().locations(), generation.world().starts());
            cases.forEach(each -> tallies.put(
                    each.position(),
                    Tally.of(each, generation, topology, landwright.pack().catalog())));
            return new Census(
                    seed, violations.isEmpty() ? "" : violations.get(0).toString(), tallies);
        } catch (ProblemException failure) {
            cases.forEach(each -> tallies.put(each.position(), List.of(new Tally(seed, "seed " + seed, null))));
            return new Census(seed, failure.problems().get(0).message(), tallies);
        }
    }

    List<Tally> of(WorldsCase test) {
        return requireNonNull(tallies.get(test.position()));
    }
}
