package dev.landwright.studio;

import static com.google.common.collect.ImmutableMap.toImmutableMap;

import com.google.common.collect.Lists;
import dev.landwright.Game;
import dev.landwright.problem.ProblemException;
import dev.landwright.dossier.KnownLocation;
import dev.landwright.language.text.Translation;
import dev.landwright.player.EventText;
import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import io.javalin.http.HttpStatus;
import java.util.List;
import java.util.Map;

/**
 * What the page needs to play every side of a game from one seat. {@code serve} has none of it: undo would let a player
 * scout, or try a risk, and then take it back.
 */
record SittingRoutes(RoutesConfig routes, Games games) {
    static final int MOST_UNDONE = 200;

    /**
     * @param characters the faction of each
     * @param citadels the factions that have one
     */
    record Sitting(
            long revision, boolean unsaved, boolean canUndo, boolean canRedo, Map<String, String> characters, List<String> citadels) {}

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
        List<String> citadels = citadelsAt(table);
        Table.Past past = table.past();
        Trail trail = past.trail();
        return new Sitting(
                past.revision(),
                past.unsaved(),
                trail.reaches(-1),
                trail.reaches(1),
                trail.game().playthrough().characters(),
                citadels);
    }

    /** None if the pack can no longer play the game. Every look at it says why, but it must still be saved or ended. */
    private static List<String> citadelsAt(Table table) {
        try {
            Game game = table.now().game();
            return game.playthrough().characters().entrySet().stream()
                    .filter(each -> game.as(each.getKey()).citadel().isPresent())
                    .map(Map.Entry::getValue)
                    .distinct()
                    .toList();
        } catch (ProblemException unplayable) {
            return List.of();
        }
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
