package dev.landwright.cli.play;

import static java.util.stream.Collectors.joining;

import dev.landwright.Game;
import dev.landwright.cli.options.Misuse;
import dev.landwright.cli.options.PackCommand;
import dev.landwright.dossier.Overview;
import dev.landwright.play.Blocker;
import dev.landwright.play.moves.GameState;
import dev.landwright.player.AutoPlayer;
import dev.landwright.player.EventText;
import dev.landwright.player.Prompt;
import dev.landwright.player.SaveFiles;
import dev.landwright.player.SaveKeeper;
import dev.landwright.player.Session;
import dev.landwright.problem.ProblemException;
import dev.landwright.wording.Numbers;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "play",
        description = "Play a world or a save at a prompt, or from commands on standard input.",
        footer = {"  landwright play out/world.json --save game.json", "  landwright play out/world.json --auto"})
public final class PlayCommand extends PackCommand {
    private record Report(
            boolean founded, int moves, Overview overview, List<Blocker> stuckOn, List<AutoPlayer.MoveMade> steps) {}

    @Parameters(paramLabel = "WORLD_OR_SAVE.json", description = "A world begins a new game.")
    private Path file;

    @Option(
            names = "--auto",
            description = "Let a player that sees only dossiers try to found the Core. Exits 0 if it does.")
    private boolean auto;

    @Option(names = "--save", paramLabel = "FILE", description = "Save here on leaving.")
    private @Nullable Path save;

    @Override
    public Integer call() throws IOException {

        if (output.json() && !auto) {
            throw new Misuse("--json reports on --auto. For a Location as JSON, use \"landwright dossier\".");
        }
        SaveKeeper saves = new SaveKeeper(file, save);
        Game game = SaveFiles.open(pack.load(), file);
        game.notes().forEach(output::note);
        if (auto) {
            return playAlone(game, saves);
        }
        Session session = new Session(game, () -> pack.load(), saves);
        return Prompt.run(session, output.out(), output::note) ? 0 : 1;
    }

    private int playAlone(Game game, SaveKeeper saves) {
        if (GameState.of(game.playthrough()).book().play().founding() == null) {
            throw new ProblemException(
                    "The pack has no founding, so --auto has nothing to aim for. Play it at the prompt.");
        }
        AutoPlayer.Result result = AutoPlayer.play(game);
        Game end = result.game();
        if (saves.savesOnLeaving()) {
            output.note(saves.saveOrRescue(end));
        }
        output.result(
                new Report(end.founded(), result.steps().size(), end.overview(), result.stuckOn(), result.steps()),
                () -> story(result));
        return end.founded() ? 0 : 1;
    }

    private static String story(AutoPlayer.Result result) {
        Overview end = result.game().overview();
        String after = " after " + Numbers.count(result.steps().size(), "move") + ", at tick " + end.tick() + ".";
        if (result.game().founded() && result.steps().isEmpty()) {
            return "The Core already stands in " + end.coreLocationId() + ", and there can be no second.";
        }
        return result.steps().stream()
                        .flatMap(step -> EventText.lines(step.events()).stream())
                        .map(line -> line + "\n")
                        .collect(joining())
                + (result.game().founded()
                        ? "Founded" + after
                        : "Gave up" + after
                                + (result.stuckOn().isEmpty()
                                        ? " No step of the founding came to light."
                                        : " The next step is blocked:")
                                + result.stuckOn().stream()
                                        .map(blocker -> "\n  " + blocker.text())
                                        .collect(joining()));
    }
}
