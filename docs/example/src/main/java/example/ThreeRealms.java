package example;

import dev.landwright.Game;
import dev.landwright.Landwright;
import dev.landwright.Move;
import dev.landwright.location.Location;
import dev.landwright.pack.Discovery;
import dev.landwright.pack.play.ControlState;
import dev.landwright.play.Edit;
import dev.landwright.play.Opening;
import dev.landwright.play.Side;
import dev.landwright.play.Signal;
import dev.landwright.world.World;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;

/** Three factions of two characters in one world, which the host changes as it likes. A turn is a season. */
public class ThreeRealms {
    private static Game game;

    public static void main(String[] args) throws IOException {
        Landwright landwright = Landwright.load(Path.of(args[0]));
        World world = landwright.generate(7);

        // The homes are the best-wooded Locations with no Feature.
        List<String> homes = world.locations().stream()
                .filter(place -> place.capacity() == 0)
                .sorted(Comparator.comparingDouble((Location place) -> -place.fact("forestCoverage")))
                .map(Location::id)
                .toList();
        game = landwright.newGame(
                world,
                List.of(
                        Side.of("red", settledAt(homes.get(0)), "ada", "al"),
                        Side.of("blue", settledAt(homes.get(1)), "bo", "bea"),
                        Side.of("gold", Opening.USUAL.withCharacterAt(homes.get(2)), "cy", "cat")));

        for (int turn = 1; turn <= 5; turn++) {
            System.out.println("Turn " + turn);
            switch (turn) {
                case 1 -> make("Gold looks around", game.as("cy").perform(homes.get(2), "LookAround", ""));
                case 2 -> make("Gold's forest burns", game.edit(Edit.at(homes.get(2))
                        .set("forestCoverage", 0)
                        .keep("fire", "Burnt ground", "FoodOutput", -3)));
                case 3 -> quest(homes.get(0));
                case 4 -> make("Gold forages", game.as("cat").perform(homes.get(2), "Forage", ""));
                default -> make("Red takes blue's home", game.edit(
                        Edit.HERE.by("al").move(homes.get(1)).control(ControlState.CLAIMED),
                        Edit.HERE.by("bo").give("renown", -20)));
            }
            game = game.advance(10).game();

            // The state is all that a turn changes. Store the world once, with WorldDocument.
            ByteArrayOutputStream state = new ByteArrayOutputStream();
            game.saveState(state);
            game = landwright.openState(world, new ByteArrayInputStream(state.toByteArray()), "turn " + turn);
            System.out.println("  saved in " + state.size() / 1000 + " kB");
        }
        System.out.println("Blue's home is held by " + game.as("bo").dossier(homes.get(1)).control().ownerId());
    }

    private static Opening settledAt(String home) {
        return Opening.USUAL.withCharacterAt(home).withCore(home).withHolding("act", 1);
    }

    /** The host sets bandits on red, red calls them out, and the host's own combat settles it. */
    private static void quest(String home) {
        make("Bandits come", game.edit(Edit.at(home).by("ada").spawn("BanditCamp", "raiders").advance(Discovery.DISCOVERED)));

        Game ada = game.as("ada");
        Move challenge = ada.perform(home, "Challenge", ada.dossier(home).threatIds().get(0));
        make("Ada calls them out", challenge);
        for (Signal battle : challenge.signals()) {
            make("Ada beats a strength of " + Math.round(battle.values().get("enemy")),
                    game.edit(Edit.on(battle.featureId()).by(battle.characterId()).finish("Fight").give("renown", 10)));
        }
    }

    /** Keeps the game after a move, and prints what a server would send to each faction. */
    private static void make(String what, Move move) {
        game = move.game();
        System.out.println("  " + what);
        move.blockers().forEach(blocker -> System.out.println("    refused: " + blocker.text()));
        move.changes().forEach((faction, changes) -> {
            List<String> events = move.eventsByFaction().get(faction).stream().map(event -> event.type()).toList();
            if (!events.isEmpty() || !changes.isEmpty()) {
                System.out.println("    to " + faction + ": " + events + ", and " + changes.size() + " to draw again");
            }
        });
    }
}
