package dev.landwright.check;

import dev.landwright.language.text.Languages;
import dev.landwright.language.text.Text;
import dev.landwright.language.text.Unit;
import dev.landwright.language.text.Xliff;
import dev.landwright.problem.ProblemException;
import dev.landwright.rules.Rule;
import dev.landwright.source.SourceFile;
import dev.landwright.translate.Extraction;
import dev.landwright.wording.Numbers;
import dev.landwright.wording.Words;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Finds the missing, stale and broken entries of a pack's translations. */
final class TranslationCheck {
    private static final int MOST_NAMED = 5;

    private final Findings findings;
    private final Languages languages;
    private final Map<SourceFile, List<Unit>> units = new HashMap<>();

    TranslationCheck(Findings findings) {
        this.findings = findings;
        languages = new Languages(findings.pack());
    }

    /** In a pack with faults no text is known for sure, so none is called missing or stale. */
    void run(List<Rule> rules, boolean packIsSound) {
        List<SourceFile> files = findings.pack().translations();
        Extraction texts = packIsSound && !files.isEmpty() ? Extraction.of(findings.pack(), rules) : null;
        for (SourceFile file : files) {
            if (Languages.tagOf(file).isEmpty()) {
                findings.problem(
                        file.at(0), "The name of this file gives no language. Call it as in de.xlf or pt-BR.xlf.");
                continue;
            }
            try {
                units.put(file, Xliff.read(file).units());
                checkEntries(file, texts);
            } catch (ProblemException unreadable) {
                findings.problems().addAll(unreadable.problems());
            }
        }
        if (texts != null) {
            languages.tags().forEach(tag -> checkMissing(tag, texts));
        }
    }

    private void checkEntries(SourceFile file, @Nullable Extraction texts) {
        boolean own = findings.isOwn(file.at(0));
        Map<Text.Key, Unit> seen = new HashMap<>();
        for (Unit unit : units.getOrDefault(file, List.of())) {
            if (unit.target().isBlank()) {
                continue;
            }
            String subject = "The translation of " + unit.id();
            Text.Key key = unit.key().orElse(null);
            if (key == null) {
                findings.dead(
                        unit.position(),
                        subject + " is never shown, since its id is not one that \"landwright translate\" wrote.");
            } else if (texts != null && !texts.uses().containsKey(key)) {
                // A mod that rewords its base leaves the base's entry idle, and only lacks one of its own.
                if (own) {
                    findings.warning(unit.position(), subject + whyStale(unit, texts));
                }
            } else if (unit.needsWork()) {
                findings.warning(
                        unit.position(),
                        subject + " is marked as needing work, and is not shown until that mark is gone.");
            } else if (unit.fault().isPresent()) {
                findings.dead(unit.position(), subject + " " + unit.fault().get());
            } else {
                Unit earlier = seen.put(key, unit);
                if (earlier != null && !earlier.target().equals(unit.target())) {
                    findings.warning(
                            earlier.position(),
                            "This is not shown, since " + unit.position() + " translates the same text.");
                }
            }
        }
    }

    private static String whyStale(Unit unit, Extraction texts) {
        return texts.uses().entrySet().stream()
                .filter(text -> text.getValue().contains(unit.id()))
                .findFirst()
                .map(text -> " is stale: the pack now says \"" + text.getKey().source()
                        + "\". Run \"landwright translate\", and revise it.")
                .orElse(" is obsolete: the pack no longer has this text. \"landwright translate --prune\" drops it.");
    }

    private void checkMissing(String tag, Extraction texts) {
        List<SourceFile> files = languages.filesFor(tag);
        if (!units.keySet().containsAll(files)) {
            return;
        }
        Set<Text.Key> translated = new HashSet<>();
        files.stream()
                .flatMap(file -> units.getOrDefault(file, List.of()).stream())
                .filter(unit -> !unit.target().isBlank())
                .forEach(unit -> unit.key().ifPresent(translated::add));
        List<String> missing = texts.uses().entrySet().stream()
                .filter(text -> !translated.contains(text.getKey()))
                .map(text -> text.getValue().get(0))
                .toList();
        // The pack's own language has every text already, and its file only names ids better.
        // A mod answers only for the languages that it has a file of.
        if (!missing.isEmpty()
                && !tag.equals(Languages.ENGLISH)
                && findings.isOwn(files.get(files.size() - 1).at(0))) {
            findings.warning(
                    files.get(files.size() - 1).at(0),
                    "The language " + tag + " is missing " + missing.size() + " of "
                            + Numbers.count(texts.uses().size(), "text")
                            + ": " + Words.firstFew(missing, MOST_NAMED) + ". \"landwright translate --lang " + tag
                            + "\" lists each in the file.");
        }
    }
}
