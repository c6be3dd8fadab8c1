package dev.landwright.language.text;

import com.google.common.base.Suppliers;
import com.google.common.io.Files;
import dev.landwright.pack.load.LoadedPack;
import dev.landwright.problem.ProblemException;
import dev.landwright.source.SourceFile;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;

/** The languages of a pack. No file is parsed until its language is asked for. Thread-safe. */
public final class Languages {
    /** That of the engine's own words, which needs no file. */
    public static final String ENGLISH = "en";

    private final LoadedPack pack;
    private final Supplier<List<Text>> texts;
    private final Map<String, Translation> read = new ConcurrentHashMap<>();

    public Languages(LoadedPack pack) {
        this.pack = pack;
        texts = Suppliers.memoize(() -> PackTexts.of(pack));
    }

    /** As BCP 47 spells it, so pt_br gives pt-BR. Empty if it is no language's tag. */
    public static Optional<String> tagOf(String typed) {
        String tag = typed.strip().replace('_', '-');
        return tag.matches("(?i)[a-z]{2,3}(-[a-z0-9]{2,8}){0,3}")
                ? Optional.of(Locale.forLanguageTag(tag).toLanguageTag())
                : Optional.empty();
    }

    /** By the file's name: de.xlf, or ironway.de.xlf. */
    public static Optional<String> tagOf(SourceFile file) {
        String name = Files.getNameWithoutExtension(file.path());
        return tagOf(name.substring(name.lastIndexOf('.') + 1));
    }

    public List<String> tags() {
        return pack.translations().stream()
                .flatMap(file -> tagOf(file).stream())
                .distinct()
                .sorted()
                .toList();
    }

    /** The files that count for a tag, those that count for most last: de.xlf serves de-AT too, under de-AT.xlf. */
    public List<SourceFile> filesFor(String tag) {
        return pack.translations().stream()
                .filter(file -> tagOf(file)
                        .filter(own -> (tag + "-").startsWith(own + "-"))
                        .isPresent())
                .sorted(Comparator.comparingInt(
                        file -> tagOf(file).orElseThrow().length()))
                .toList();
    }

    /** Empty gives the pack's own words. Throws a {@link ProblemException} for a language that it lacks, or whose file cannot be read. */
    public Translation get(String typed) {
        if (typed.isEmpty()) {
            return read.computeIfAbsent("", tag -> new Translation(tag, texts, Map.of()));
        }
        // Of the nearest that has a file, so that no caller can fill the cache with made-up regions.
        String tag = tagOf(typed)
                .flatMap(asked -> filesFor(asked).stream()
                        .reduce((wider, nearer) -> nearer)
                        .flatMap(Languages::tagOf)
                        .or(() -> Optional.of(ENGLISH).filter(english -> (asked + "-").startsWith(english + "-"))))
                .orElseThrow(() -> new ProblemException("The pack has no translation into \"" + typed + "\". "
                        + (tags().isEmpty() ? "It has none at all" : "It has: " + String.join(", ", tags()))
                        + ". \"landwright translate\" begins one."));
        return read.computeIfAbsent(tag, key -> {
            Map<Text.Key, String> targets = new HashMap<>();
            filesFor(tag).stream()
                    .flatMap(file -> Xliff.read(file).units().stream())
                    .filter(Unit::isShown)
                    .forEachOrdered(unit -> unit.key().ifPresent(text -> targets.put(text, unit.target())));
            return new Translation(tag, texts, targets);
        });
    }
}
