package dev.landwright.cli.play;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import dev.landwright.Game;
import dev.landwright.cli.options.LangOption;
import dev.landwright.cli.options.Misuse;
import dev.landwright.cli.options.PackCommand;
import dev.landwright.dossier.Overview;
import dev.landwright.language.text.Translation;
import dev.landwright.play.Blocker;
import dev.landwright.play.Opening;
import dev.landwright.play.moves.GameState;
import dev.landwright.player.AutoPlayer;
import dev.landwright.player.EventText;
import dev.landwright.player.GameText;
import dev.landwright.player.Policy;
import dev.landwright.player.Prompt;
import dev.landwright.player.SaveFiles;
import dev.landwright.player.SaveKeeper;
import dev.landwright.player.Session;
import dev.landwright.problem.ProblemException;
import dev.landwright.wording.Numbers;
import dev.landwright.world.World;
import dev.landwright.world.WorldDocument;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "play",
        description = "Play a world or a save at a prompt, or from commands on standard input.",
        footer = {
            "  landwright play out/world.json --save game.json",
            "  landwright play out/world.json --auto --until ending"
        })
public final class PlayCommand extends PackCommand {
    private record Report(
            boolean founded,
            boolean won,
            int moves,
            Overview overview,
            List<Blocker> stuckOn,
            List<AutoPlayer.MoveMade> steps) {}

    @Parameters(paramLabel = "WORLD_OR_SAVE.json", description = "A world begins a new game.")
    private Path file;

    @Option(
            names = "--auto",
            description = "Let a player that sees only dossiers try to found the Core. Exits 0 if it does.")
    private boolean auto;

    @Option(
            names = "--until",
            paramLabel = "END",
            description =
                    "Where --auto stops: founding, or ending, which exits 0 on a victory. Default: founding, if the pack has one.")
    private AutoPlayer.@Nullable Until until;

    @Option(
            names = "--policy",
            paramLabel = "POLICY",
            description = "How --auto plays: ${COMPLETION-CANDIDATES}. Default: careful.")
    private @Nullable Policy policy;

    @Option(names = "--save", paramLabel = "FILE", description = "Save here on leaving.")
    private @Nullable Path save;

    @Option(
            names = "--start",
            paramLabel = "N",
            description = "Which of the world's starts a new game begins at. Default: 1.")
    private @Nullable Integer start;

    @Mixin
    private LangOption lang;

    @Override
    public Integer call() throws IOException {

        if (output.json() && !auto) {
            throw new Misuse("--json reports on --auto. For a Location as JSON, use \"landwright dossier\".");
        }
        if (!auto && (until != null || policy != null)) {
            throw new Misuse("--until and --policy say how --auto plays. Give --auto too.");
        }
        SaveKeeper saves = new SaveKeeper(file, save);
        Game game = (start == null ? SaveFiles.open(pack.load(), file) : beginAt(start)).in(lang.tag());
        game.notes().forEach(output::note);
        if (auto) {
            return playAlone(game, saves);
        }
        Session session = new Session(game, () -> pack.load(), saves);
        return Prompt.run(session, output.out(), output::note) ? 0 : 1;
    }

    private Game beginAt(int number) {
        if (SaveFiles.isSave(file)) {
            throw new Misuse("--start says where a new game begins, and " + file + " is a save. Give a world.");
        }
        World world = WorldDocument.read(file);
        List<String> starts = world.startLocationIds();
        if (number < 1 || number > starts.size()) {
            throw new Misuse("This world has " + Numbers.count(starts.size(), "start") + ", so --start cannot be "
                    + number + ".");
        }
        return pack.load().newGame(world, Opening.USUAL.withCharacterAt(starts.get(number - 1)));
    }

    private int playAlone(Game game, SaveKeeper saves) {
        boolean canFound = GameState.of(game.playthrough()).book().play().founding() != null;
        AutoPlayer.Until end =
                requireNonNullElse(until, canFound ? AutoPlayer.Until.FOUNDING : AutoPlayer.Until.ENDING);
        if (end == AutoPlayer.Until.FOUNDING
                ? !canFound
                : game.overview().goals().isEmpty()) {
            throw new ProblemException("The pack has no " + (until == null ? "founding and no ending" : until)
                    + ", so --auto has nothing to aim for. Play it at the prompt.");
        }
        AutoPlayer.Result result = AutoPlayer.play(game, requireNonNullElse(policy, Policy.CAREFUL), end);
        Game last = result.game();
        Translation words = Translation.of(last.language());
        if (saves.savesOnLeaving()) {
            output.note(saves.saveOrRescue(last));
        }
        output.result(
                new Report(
                        last.founded(),
                        result.won(),
                        result.steps().size(),
                        last.overview(),
                        result.stuckOn(),
                        result.steps()),
                () -> result.steps().stream()
                                .flatMap(step -> new EventText(words).lines(step.events()).stream())
                                .map(line -> line + "\n")
                                .collect(joining())
                        + new GameText(words).outcome(result, end));
        return (end == AutoPlayer.Until.FOUNDING ? last.founded() : result.won()) ? 0 : 1;
    }
}
