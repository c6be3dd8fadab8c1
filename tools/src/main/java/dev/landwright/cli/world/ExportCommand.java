package dev.landwright.cli.world;

import com.google.common.collect.Lists;
import dev.landwright.Game;
import dev.landwright.cli.options.LangOption;
import dev.landwright.cli.options.Misuse;
import dev.landwright.cli.options.PackCommand;
import dev.landwright.engine.Engine;
import dev.landwright.export.Chart;
import dev.landwright.export.Format;
import dev.landwright.player.SaveFiles;
import dev.landwright.problem.Problem;
import dev.landwright.problem.ProblemException;
import dev.landwright.wording.Numbers;
import dev.landwright.wording.Suggestions;
import dev.landwright.world.PackStamp;
import dev.landwright.world.World;
import dev.landwright.world.WorldDocument;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "export",
        description = "Write a world, or what a faction knows of it, for a game engine.",
        footer = {
            "  landwright export out/world.json --to tiled --out out/tiled",
            "  landwright export game.json --faction player --to ids --out out/known"
        })
public final class ExportCommand extends PackCommand {

    private record Exported(String format, @Nullable String faction, int locations, List<String> files) {}

    @Parameters(
            paramLabel = "WORLD_OR_SAVE.json",
            description = "A world gives the whole truth, and a save a faction's view.")
    private Path file;

    @Option(
            names = "--to",
            required = true,
            paramLabel = "FORMAT",
            description = "tiled: world.tmx with its tilesets. ids: locations.png with locations.csv.")
    private Format format;

    @Option(
            names = "--out",
            paramLabel = "DIR",
            defaultValue = "out",
            description = "Where to write. Default: ${DEFAULT-VALUE}.")
    private Path out;

    @Option(
            names = "--faction",
            paramLabel = "ID",
            description = "Write only what this faction knows. Default for a save: its only one.")
    private @Nullable String faction;

    @Mixin
    private LangOption lang;

    @Override
    public Integer call() {
        Engine landwright = pack.load();
        Game game = faction == null && !SaveFiles.isSave(file) ? null : view(landwright);
        Chart chart = game == null
                ? truth(landwright)
                : Chart.seenIn(game, landwright.pack().catalog());
        Exported exported = new Exported(
                format.toString(),
                game == null ? null : game.overview().factionId(),
                chart.locations(),
                Lists.transform(format.write(chart, out, List.of(file)), Path::toString));
        output.result(
                exported,
                () -> "Exported " + Numbers.count(exported.locations(), "Location") + ", "
                        + (exported.faction() == null
                                ? "with all that is hidden"
                                : "as " + exported.faction() + " knows the world")
                        + ":\n  " + String.join("\n  ", exported.files()));
        return 0;
    }

    private Chart truth(Engine landwright) {
        World world = WorldDocument.read(file);
        if (format == Format.TILED && world.pack().isMissingFrom(landwright.pack())) {
            throw new ProblemException(Problem.in(
                    file.toString(),
                    "This world was made with the pack \"" + world.pack().id()
                            + "\", which has its colours and names. Give that with --pack."));
        }
        world.pack().modChangesTo(PackStamp.of(landwright.pack())).forEach(output::note);
        return Chart.of(world, landwright.pack().catalog(), landwright.language(lang.tag()));
    }

    private Game view(Engine landwright) {
        Game game = SaveFiles.open(landwright, file).in(lang.tag());
        game.notes().forEach(output::note);
        Map<String, String> characterOf = new TreeMap<>();
        game.playthrough().characters().forEach((character, side) -> characterOf.putIfAbsent(side, character));
        if (faction == null && characterOf.size() > 1) {
            throw new Misuse("This game has several factions. Say whose view to write with --faction: "
                    + String.join(", ", characterOf.keySet()) + ".");
        }
        if (faction == null) {
            return game;
        }
        String character = characterOf.get(faction);
        if (character == null) {
            throw new ProblemException(Suggestions.noSuch("faction", faction, characterOf.keySet()));
        }
        return game.as(character);
    }
}
