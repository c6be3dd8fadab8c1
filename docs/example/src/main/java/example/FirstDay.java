package example;

import dev.landwright.Game;
import dev.landwright.Landwright;
import dev.landwright.Move;
import dev.landwright.dossier.Activity;
import dev.landwright.dossier.LocationDossier;
import java.nio.file.Path;

public class FirstDay {
    public static void main(String[] args) {
        Landwright landwright = Landwright.builtIn(); // Load once, and share it between games and threads.
        Game game = landwright.newGame(landwright.generate(7));

        Move move = game.perform(game.here(), "LookAround", "").andWait();
        if (move.refused()) {
            throw new IllegalStateException(move.blockers().toString());
        }
        move.events().forEach(System.out::println);
        game = move.game();

        LocationDossier here = game.dossier(game.here());
        System.out.println(here.name() + " is " + here.knowledgeState());
        for (Activity activity : here.allActivities()) {
            System.out.println((activity.available() ? "can:    " : "cannot: ") + activity.name());
            activity.blockers().forEach(blocker -> System.out.println("          " + blocker.text()));
        }

        Path save = Path.of("target/game.json");
        game.save(save);
        System.out.println("Opened again at tick " + landwright.openSave(save).overview().tick());
    }
}
