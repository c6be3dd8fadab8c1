package dev.landwright.cli.citadel;

import com.fasterxml.jackson.databind.JsonNode;
import dev.landwright.citadel.Citadel;
import dev.landwright.citadel.CitadelView;
import dev.landwright.citadel.Refusal;
import dev.landwright.citadel.Steward;
import dev.landwright.citadel.library.CitadelWorks;
import dev.landwright.citadel.library.Template;
import dev.landwright.cli.options.LangOption;
import dev.landwright.cli.options.Misuse;
import dev.landwright.cli.options.PackCommand;
import dev.landwright.files.AtomicFiles;
import dev.landwright.files.Destination;
import dev.landwright.gridart.CitadelPicture;
import dev.landwright.gridart.CitadelText;
import dev.landwright.gridart.TemplateSheet;
import dev.landwright.language.text.Languages;
import dev.landwright.language.text.Translation;
import dev.landwright.pack.load.LoadedPack;
import dev.landwright.player.SaveFiles;
import dev.landwright.problem.ProblemException;
import java.awt.image.BufferedImage;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "show",
        description = "Draw a stored citadel as its player sees it, or templates of the library.",
        footer = "  landwright citadel show site.json --level 3 --png site.png",
        sortOptions = false)
final class CitadelShowCommand extends PackCommand {
    @Parameters(paramLabel = "FILE", arity = "0..1", description = "A citadel document, or a save that holds one.")
    private @Nullable Path file;

    @Option(
            names = "--level",
            paramLabel = "N",
            description = "Draw it built up to this level. The file is not changed.")
    private @Nullable Integer level;

    @Option(names = "--template", paramLabel = "ID", split = ",", description = "Draw these templates.")
    private List<String> templateIds = new ArrayList<>();

    @Option(names = "--library", description = "Draw every template, or those that --shape and --size choose.")
    private boolean library;

    @Mixin
    private CitadelBuckets buckets;

    @Mixin
    private PictureOption png;

    @Mixin
    private LangOption lang;

    @Override
    public Integer call() {
        if (Stream.of(file != null, !templateIds.isEmpty(), library || buckets.narrowed())
                        .filter(given -> given)
                        .count()
                != 1) {
            throw new Misuse(
                    "Say what to show, with one of: a FILE, --template, or --library (or --shape and --size).");
        }
        if (level != null && (file == null || level < 1)) {
            throw new Misuse("--level takes a level from 1, and needs a FILE to build on.");
        }
        LoadedPack loaded = LoadedPack.load(pack.read());
        CitadelWorks citadels = CitadelWorks.of(loaded);
        Translation words = new Languages(loaded).get(lang.tag());
        if (file == null) {
            showTemplates(citadels);
            return 0;
        }
        Function<JsonNode, Citadel> open = document -> {
            citadels.notes(document).forEach(output::note);
            return citadels.open(document).in(words);
        };
        Citadel stored = SaveFiles.isSave(file)
                ? open.apply(SaveFiles.citadelIn(file))
                : CitadelFiles.reading(
                        file,
                        json -> open.apply(
                                json.has("site") || !json.hasNonNull("citadel") ? json : json.path("citadel")));
        CitadelView view = (level == null ? stored : developed(stored, level)).view();
        show(
                view,
                () -> CitadelText.of(view, citadels.catalog(), words),
                () -> CitadelPicture.of(view, citadels.catalog(), words));
        return 0;
    }

    private static Citadel developed(Citadel stored, int level) {
        int reached = stored.view().levelReached();
        if (level < reached) {
            throw new ProblemException(
                    "The citadel has reached level " + reached + ", so it cannot be drawn at level " + level + ".");
        }
        try {
            return Steward.develop(stored, level);
        } catch (Refusal refusal) {
            throw new ProblemException(
                    "The citadel cannot be built up to level " + level + ". " + refusal.getMessage());
        }
    }

    private void showTemplates(CitadelWorks citadels) {
        Set<String> ids = citadels.catalog().templates().keySet();
        List<Template> templates = templateIds.isEmpty()
                ? buckets.templates(citadels)
                : templateIds.stream()
                        .map(id -> citadels.template(CitadelCommand.spelling(id.strip(), ids)))
                        .toList();
        show(
                TemplateListing.json(templates),
                () -> TemplateSheet.text(templates),
                () -> TemplateSheet.picture(templates));
    }

    private void show(Object result, Supplier<String> text, Supplier<BufferedImage> picture) {
        Map<Destination, AtomicFiles.Content> files = png.files(picture);
        AtomicFiles.writeAll(files);
        files.keySet().forEach(written -> output.note("Wrote " + written.path() + "."));
        output.result(result, text);
    }
}
