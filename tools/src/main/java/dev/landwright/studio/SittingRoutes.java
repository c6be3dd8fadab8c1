package dev.landwright.studio;

import static com.google.common.collect.ImmutableMap.toImmutableMap;
import static java.util.function.Predicate.not;

import com.google.common.collect.Lists;
import dev.landwright.Game;
import dev.landwright.dossier.KnownLocation;
import dev.landwright.language.text.Translation;
import dev.landwright.player.EventText;
import dev.landwright.problem.ProblemException;
import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import io.javalin.http.HttpStatus;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.IntPredicate;

/**
 * What the page needs to play every side of a game from one seat. {@code serve} has none of it: undo would let a player
 * scout, or try a risk, and then take it back.
 */
record SittingRoutes(RoutesConfig routes, Games games) {
    static final int MOST_UNDONE = 200;

    /**
     * @param characters the faction of each
     * @param citadels of each faction that has one
     */
    record Sitting(
            long revision,
            boolean unsaved,
            boolean canUndo,
            boolean canRedo,
            Map<String, String> characters,
            Map<String, CitadelSteps> citadels) {}

    /** Whether the move that undo would take back, or redo make again, is one on this citadel. */
    record CitadelSteps(boolean canUndo, boolean canRedo) {}

    record JournalEntry(long tick, List<String> lines) {}

    void add() {
        routes.get(Games.PATH + "/sitting", request -> Json.send(request, sittingAt(games.table(request))));
        routes.get(Games.PATH + "/journal", request -> Json.send(request, journalOf(games.table(request), request)));
        routes.post(Games.PATH + "/undo", request -> step(request, -1));
        routes.post(Games.PATH + "/redo", request -> step(request, 1));
    }

    private void step(Context request, int moves) {
        Terms.tag(request.status(HttpStatus.NO_CONTENT), games.table(request).step(moves, Terms.revisionsOf(request)));
    }

    private static Sitting sittingAt(Table table) {
        boolean playable = resumes(table);
        Table.Past past = table.past();
        Trail trail = past.trail();
        return new Sitting(
                past.revision(),
                past.unsaved(),
                trail.reaches(-1),
                trail.reaches(1),
                trail.game().playthrough().characters(),
                playable ? citadelsOn(trail) : Map.of());
    }

    /** If the pack can no longer play the game, every look at it says why, but it must still be saved or ended. */
    private static boolean resumes(Table table) {
        try {
            table.now().game().citadel();
            return true;
        } catch (ProblemException unplayable) {
            return false;
        }
    }

    private static Map<String, CitadelSteps> citadelsOn(Trail trail) {
        Map<String, CitadelSteps> citadels = new TreeMap<>();
        trail.game()
                .playthrough()
                .characters()
                .forEach((character, faction) -> trail.game()
                        .as(character)
                        .citadel()
                        .ifPresent(present -> {
                            IntPredicate builds = moves -> trail.reaches(moves)
                                    && trail.by(moves)
                                            .game()
                                            .as(character)
                                            .citadel()
                                            .filter(not(present::equals))
                                            .isPresent();
                            citadels.put(faction, new CitadelSteps(builds.test(-1), builds.test(1)));
                        }));
        return citadels;
    }

    private static List<JournalEntry> journalOf(Table table, Context request) {
        Game game = Games.seenBy(table.now().game(), request);
        String faction = game.overview().factionId();
        EventText text = new EventText(
                Translation.of(game.language()),
                game.knownLocations().stream().collect(toImmutableMap(KnownLocation::locationId, KnownLocation::name)));
        return Lists.reverse(table.past().trail().taken()).stream()
                .map(step -> new JournalEntry(
                        step.game().playthrough().tick(),
                        text.lines(game.language().translate(step.news().getOrDefault(faction, List.of())))))
                .filter(entry -> !entry.lines().isEmpty())
                .toList();
    }
}
