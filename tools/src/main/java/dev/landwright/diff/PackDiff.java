package dev.landwright.diff;

import dev.landwright.WorldRequest;
import dev.landwright.engine.Engine;
import dev.landwright.problem.Problem;
import dev.landwright.problem.ProblemException;
import dev.landwright.sweep.Seeds;
import dev.landwright.world.World;
import dev.landwright.world.assembly.GeneratedWorld;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * What one pack changes, against another.
 *
 * @param worlds one for each seed that both packs make a world of
 * @param saves of a game on the first seed, if the older pack can be played, and of any that were added
 */
public record PackDiff(List<Edit> edits, List<WorldDiff> worlds, List<Failure> failures, List<SaveImpact> saves) {
    /** A seed of which one pack or both make no world: each list is empty for a pack that does. */
    public record Failure(long seed, List<Problem> before, List<Problem> after) {}

    /** A pack, and the ground that it makes its worlds on. */
    public record Side(Engine landwright, WorldRequest request) {
        public GeneratedWorld generate(long seed) {
            return landwright.generate(request.withSeed(seed));
        }

        private Optional<World> attempt(long seed, List<Problem> problems) {
            try {
                return Optional.of(generate(seed).world());
            } catch (ProblemException fault) {
                problems.addAll(fault.problems());
                return Optional.empty();
            }
        }
    }

    private record Trial(Optional<WorldDiff> diff, Failure failure, Optional<SaveImpact> save) {}

    /** {@code progress} is run once for each seed that is done, on the thread that did it. */
    public static PackDiff between(Side before, Side after, Seeds seeds, int threads, Runnable progress) {
        List<Trial> trials = seeds.map(threads, seed -> {
            Failure failure = new Failure(seed, new ArrayList<>(), new ArrayList<>());
            Optional<World> was = before.attempt(seed, failure.before);
            Optional<World> is = after.attempt(seed, failure.after);
            Optional<SaveImpact> save = was.filter(old -> seed == seeds.values().get(0))
                    .flatMap(old -> SaveImpact.ofGameIn(old, before.landwright, after.landwright));
            progress.run();
            return new Trial(was.flatMap(old -> is.map(now -> WorldDiff.between(old, now))), failure, save);
        });
        return new PackDiff(
                Edits.between(before.landwright, after.landwright),
                trials.stream().flatMap(trial -> trial.diff.stream()).toList(),
                trials.stream()
                        .filter(trial -> trial.diff.isEmpty())
                        .map(Trial::failure)
                        .toList(),
                trials.stream().flatMap(trial -> trial.save.stream()).toList());
    }

    public PackDiff withSaves(List<SaveImpact> more) {
        return new PackDiff(
                edits,
                worlds,
                failures,
                Stream.concat(saves.stream(), more.stream()).toList());
    }
}
