package dev.landwright.cli.authoring;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.toSet;

import dev.landwright.cli.options.Misuse;
import dev.landwright.cli.options.OutputKinds;
import dev.landwright.cli.options.PackCommand;
import dev.landwright.engine.Engine;
import dev.landwright.files.AtomicFiles;
import dev.landwright.files.Destination;
import dev.landwright.language.text.Languages;
import dev.landwright.language.text.Text;
import dev.landwright.language.text.Unit;
import dev.landwright.language.text.Xliff;
import dev.landwright.pack.load.PackSources;
import dev.landwright.source.SourceFile;
import dev.landwright.translate.Extraction;
import dev.landwright.translate.Update;
import dev.landwright.translate.XliffText;
import dev.landwright.wording.Numbers;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
        name = "translate",
        description =
                "Write every text that players see to an XLIFF file for Weblate or Poedit, or bring that file up to date.",
        footer = "  landwright translate --pack my-game --lang de")
public final class TranslateCommand extends PackCommand {
    @Option(names = "--lang", paramLabel = "TAG", required = true, description = "The language, such as de or pt-BR.")
    private String typed = "";

    @Option(
            names = "--out",
            paramLabel = "FILE",
            description =
                    "The file to write or update. Default: content/lang/TAG.xlf in the last mod, or else in the pack.")
    private @Nullable Path out;

    @Option(names = "--prune", description = "Drop the translations of texts that the pack no longer has.")
    private boolean prune;

    @Option(names = "--pseudo", description = "Fill what is missing with accented letters, to try a game's screens.")
    private boolean pseudo;

    /** {@code toRevise} need work or are broken. */
    public record Report(
            String file, String language, int texts, long translated, long missing, long toRevise, int obsolete) {}

    @Override
    public Integer call() {
        String tag = Languages.tagOf(typed)
                .orElseThrow(() -> new Misuse("\"" + typed + "\" is no language's tag. Give one such as de or pt-BR."));
        Engine landwright = pack.load();
        Optional<SourceFile> own = pack.workedOn().stream()
                .flatMap(folder -> PackSources.read(folder).translations().stream())
                .filter(each -> Languages.tagOf(each).equals(Optional.of(tag)))
                .reduce((earlier, later) -> later);
        Path file = out != null
                ? out
                : pack.workedOn()
                        .orElseThrow(
                                () -> new Misuse(
                                        "The built-in pack and a zip cannot be written to. Name the folder of a mod with --mod, or a file with --out."))
                        .resolve(own.map(SourceFile::path).orElse("content/lang/" + tag + ".xlf"))
                        .normalize();
        Destination destination = Destination.of(file, OutputKinds.XLIFF);
        Xliff old = Files.isRegularFile(file) && file.toFile().length() > 0
                ? Xliff.read(SourceFile.read(file, file.toString()))
                : new Xliff(Languages.ENGLISH, List.of(), List.of());
        Set<Text.Key> elsewhere = landwright.pack().translations().stream()
                .filter(each -> out == null
                        && !own.map(SourceFile::text).equals(Optional.of(each.text()))
                        && Languages.tagOf(each).equals(Optional.of(tag)))
                .flatMap(each -> Xliff.read(each).units().stream())
                .filter(Unit::isShown)
                .flatMap(unit -> unit.key().stream())
                .collect(toSet());

        Extraction texts = Extraction.of(landwright.pack(), landwright.rules().rules());
        Update update = Update.of(texts, old, elsewhere);
        update = prune ? update.pruned() : update;
        update = pseudo ? update.pseudo() : update;
        String xml = XliffText.of(update, texts, old, landwright.pack().id(), tag);
        AtomicFiles.write(destination, stream -> stream.write(xml.getBytes(UTF_8)));

        long translated = update.current().stream().filter(Unit::isShown).count();
        long missing = update.current().stream()
                .filter(unit -> unit.target().isBlank())
                .count();
        int count = update.current().size();
        Report report = new Report(
                file.toString(),
                tag,
                count,
                translated,
                missing,
                count - translated - missing,
                update.obsolete().size());
        output.result(
                report,
                () -> "Wrote " + file + ", with " + Numbers.count(count, "text") + ": " + translated + " translated, "
                        + missing + " missing, " + report.toRevise() + " to revise."
                        + (report.obsolete() == 0
                                ? ""
                                : " It keeps " + report.obsolete()
                                        + " that the pack no longer uses; --prune drops those."));
        return 0;
    }
}
