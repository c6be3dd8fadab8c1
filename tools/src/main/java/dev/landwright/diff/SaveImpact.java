package dev.landwright.diff;

import static java.util.Objects.requireNonNull;

import dev.landwright.Game;
import dev.landwright.engine.Engine;
import dev.landwright.pack.catalog.Catalog;
import dev.landwright.pack.catalog.citadel.CitadelCatalog;
import dev.landwright.pack.catalog.play.PlayCatalog;
import dev.landwright.problem.Problem;
import dev.landwright.problem.ProblemException;
import dev.landwright.world.World;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;

/**
 * What becomes of one saved game under a pack, found by opening it. No file is changed.
 *
 * @param notes what is renamed or falls idle; or, if it does not open, why not
 */
public record SaveImpact(String save, boolean opens, List<String> notes) {
    public static SaveImpact ofFile(Path file, Engine after) {
        return opening(file.toString(), () -> after.openSave(file).notes().stream());
    }

    /** Of a game begun in this world under the older pack. Empty if that pack gives no game to save. */
    static Optional<SaveImpact> ofGameIn(World world, Engine before, Engine after) {
        PlayCatalog was = before.pack().catalog().play();
        if (was == null || world.startLocationId() == null) {
            return Optional.empty();
        }
        Game game = before.newGame(world);
        return Optional.of(opening(
                "a game on seed " + world.seed(),
                () -> Stream.concat(
                        after.resume(game).notes().stream(),
                        gainedInPlay(before.pack().catalog(), after.pack().catalog()))));
    }

    private static SaveImpact opening(String save, Supplier<Stream<String>> notes) {
        try {
            return new SaveImpact(save, true, notes.get().toList());
        } catch (ProblemException refusal) {
            return new SaveImpact(
                    save,
                    false,
                    refusal.problems().stream().map(Problem::toString).toList());
        }
    }

    /** The ids that a new game does not hold yet, but a longer one may. */
    private static Stream<String> gainedInPlay(Catalog before, Catalog after) {
        PlayCatalog was = requireNonNull(before.play());
        PlayCatalog is = requireNonNull(after.play());
        CitadelCatalog built = before.citadel();
        CitadelCatalog builds = after.citadel();
        return Stream.of(
                        lost(
                                "citadel building",
                                built == null ? Map.of() : built.buildings(),
                                builds == null ? Map.of() : builds.buildings(),
                                builds == null ? Map.of() : builds.renames().buildings()),
                        lost(
                                "activity",
                                was.activities(),
                                is.activities(),
                                is.renames().activities()),
                        lost(
                                "step of knowledge",
                                was.knowledge().ladder(),
                                is.knowledge().ladder(),
                                is.renames().knowledge()),
                        lost("Site", was.sites(), is.sites(), is.renames().sites()),
                        lost(
                                "designation",
                                was.designations(),
                                is.designations(),
                                is.renames().designations()))
                .flatMap(Function.identity());
    }

    private static Stream<String> lost(
            String noun, Map<String, ?> was, Map<String, ?> is, Map<String, String> renames) {
        return was.keySet().stream()
                .filter(id -> !is.containsKey(id))
                .sorted()
                .map(id -> "In a game that has used the " + noun + " \"" + id + "\", that "
                        + (renames.containsKey(id)
                                ? "becomes \"" + renames.get(id) + "\"."
                                : "is kept and does nothing."));
    }
}
