package dev.landwright.cli.play;

import dev.landwright.Game;
import dev.landwright.cli.options.LangOption;
import dev.landwright.cli.options.PackCommand;
import dev.landwright.dossier.FeatureDossier;
import dev.landwright.dossier.LocationDossier;
import dev.landwright.engine.Engine;
import dev.landwright.language.text.Translation;
import dev.landwright.pack.Discovery;
import dev.landwright.placement.Feature;
import dev.landwright.play.Opening;
import dev.landwright.play.moves.Playbook;
import dev.landwright.player.DossierText;
import dev.landwright.player.SaveFiles;
import dev.landwright.problem.ProblemException;
import dev.landwright.world.World;
import dev.landwright.world.WorldDocument;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "dossier",
        description = "Show what the player knows of a Location, and what can be done there.",
        footer = {
            "  landwright dossier game.json --location Iswen --feature f1",
            "  landwright dossier out/world.json --location L0042 --reveal"
        })
public final class DossierCommand extends PackCommand {
    @Parameters(paramLabel = "WORLD_OR_SAVE.json", description = "A world is shown as a new game finds it.")
    private Path file;

    @Option(
            names = "--location",
            paramLabel = "ID",
            description = "An id, a name or a tile's COLUMN,ROW. Default: where the character is.")
    private @Nullable String location;

    @Option(names = "--feature", paramLabel = "HANDLE", description = "Show one discovered Feature, such as f1.")
    private @Nullable String handle;

    @Option(
            names = "--reveal",
            description = "For a world: as if the character stood there and had surveyed everything in it.")
    private boolean reveal;

    @Mixin
    private LangOption lang;

    @Override
    public Integer call() {
        Engine landwright = pack.load();
        Game game = (reveal ? revealed(landwright, WorldDocument.read(file)) : SaveFiles.open(landwright, file))
                .in(lang.tag());
        DossierText text = new DossierText(Translation.of(game.language()));
        game.notes().forEach(output::note);
        LocationDossier dossier = game.dossier(
                location == null
                        ? game.here()
                        : game.playthrough().world().location(location).id());
        if (handle == null) {
            output.result(dossier, () -> text.whole(dossier));
            if (dossier.name() == null && !SaveFiles.isSave(file)) {
                output.note("Add --reveal to see it as a player who had surveyed it would.");
            }
        } else {
            FeatureDossier feature = dossier.features().stream()
                    .filter(each -> each.handle().equalsIgnoreCase(handle))
                    .findFirst()
                    .orElseThrow(() -> new ProblemException("No Feature \"" + handle + "\" is discovered in "
                            + dossier.locationId() + "."
                            + (dossier.features().isEmpty()
                                    ? ""
                                    : " The choices are " + String.join(", ", dossier.visibleFeatureIds()) + ".")));
            output.result(feature, () -> text.feature(feature));
        }
        return 0;
    }

    private Game revealed(Engine landwright, World world) {
        String id = location == null
                ? landwright.newGame(world).here()
                : world.location(location).id();
        Opening opening = Opening.USUAL
                .withCharacterAt(id)
                .withKnowledge(
                        id, Playbook.playOf(landwright.pack()).knowledge().surveyedAt());
        for (Feature feature : world.features()) {
            if (feature.locationId().equals(id)
                    && landwright.pack().catalog().features().containsKey(feature.templateId())) {
                opening = opening.withDiscovery(feature.id(), Discovery.SURVEYED);
            }
        }
        return landwright.newGame(world, opening);
    }
}
