package dev.landwright.check;

import dev.landwright.pack.catalog.Catalog;
import dev.landwright.pack.load.Layer;
import dev.landwright.pack.load.PackSources;
import dev.landwright.problem.Problem;
import dev.landwright.problem.ProblemException;
import dev.landwright.source.Problems;
import dev.landwright.source.SourceFile;
import dev.landwright.wording.Suggestions;
import dev.landwright.yaml.Key;
import dev.landwright.yaml.Node;
import dev.landwright.yaml.YamlParser;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;

/** Finds files that were meant for the pack but are not read, and a mod that does not say that it is one. */
record LayoutCheck(PartialPack partial, Layer layer, Findings findings) {
    private static final String RULES = "(?i).*\\.drl";
    private static final String SUITE = "(?i).*\\.test\\.ya?ml";

    /** What is plainly no part of a pack: notes, pictures, backups and the litter of editors and desktops. */
    private static final Pattern BYSTANDER = Pattern.compile(
            "(?is)[.#~].*|.*~|(readme|licen[cs]e|copying|notice|changelog|notes|todo)(\\.txt)?|thumbs\\.db|desktop\\.ini"
                    + "|.*\\.(md|adoc|rst|html|pdf|png|jpe?g|gif|svg|bak|orig|swp|tmp|schema\\.json)");

    void run() {
        Catalog catalog = partial.catalog();
        if (!partial.isWhole()
                && !catalog.pack().id().isEmpty()
                && layer.manifest().base() == null
                && catalog.terrain().biomes().isEmpty()
                && catalog.rarities().isEmpty()) {
            warn(
                    "content/pack.yaml",
                    "This pack has no base, so it has only what it defines itself. If it is a mod, add \"base: built-in\" under \"pack:\".");
        }
        Path folder = layer.files().folder();
        if (folder != null) {
            for (File entry : entries(folder.toFile())) {
                checkTop(entry);
            }
        }
    }

    private void checkTop(File entry) {
        String name = entry.getName();
        if (PackSources.isPackFolder(name)) {
            checkWithin(entry, name);
        } else if (entry.isDirectory()) {
            Suggestions.nearest(name, PackSources.FOLDERS)
                    .ifPresent(meant -> warn(name, "This folder is not read. Did you mean \"" + meant + "\"?"));
            if (entries(entry).stream().anyMatch(inner -> inner.getName().matches(SUITE))) {
                warn(name, "The tests in this folder are not read. Move them into the folder \"rules\".");
            } else if (Suggestions.nearest(name, PackSources.FOLDERS).isEmpty()
                    && entries(entry).stream().anyMatch(inner -> inner.getName().matches(RULES))) {
                warn(name, "The rules in this folder are not read. Move them into the folder \"rules\".");
            }
        } else if (name.matches(RULES) || name.matches(SUITE)) {
            warn(name, "This file is not read. Move it into the folder \"rules\".");
        } else if (name.matches("(?i)[^.#~].*\\.table\\.csv")
                || (name.matches("(?i)[^.#~].*\\.ya?ml") && isCatalog(entry))) {
            warn(name, "This file is not read. Move it into the folder \"catalogs\".");
        }
    }

    /** Other tools keep YAML beside a pack too, so only the keys tell. */
    private static boolean isCatalog(File file) {
        try {
            return Files.isRegularFile(file.toPath(), LinkOption.NOFOLLOW_LINKS)
                    && YamlParser.parse(SourceFile.read(file.toPath(), ""), new Problems())
                                    .orElse(null)
                            instanceof Node.Mapping root
                    && !root.entries().isEmpty()
                    && root.entries().keySet().stream()
                            .allMatch(key -> key.matches("override|remove")
                                    || Key.writtenIn(Catalog.class).containsKey(key));
        } catch (ProblemException unreadable) {
            return false;
        }
    }

    private void checkWithin(File folder, String path) {
        for (File entry : entries(folder)) {
            String inner = path + "/" + entry.getName();
            if (PackSources.isIgnored(inner + "/")
                    || BYSTANDER.matcher(entry.getName()).matches()) {
                continue;
            }
            if (Files.isDirectory(entry.toPath(), LinkOption.NOFOLLOW_LINKS)) {
                checkWithin(entry, inner);
            } else if (!PackSources.isRead(inner)) {
                warn(
                        inner,
                        "This file is not read. Its name must end in "
                                + (inner.matches("(?i).*\\.(csv|xlsx?|ods)")
                                        ? ".table.csv, if it is a table of the pack."
                                        : ".drl or .yaml."));
            }
        }
    }

    private static List<File> entries(File folder) {
        File[] entries = folder.listFiles();
        return entries == null ? List.of() : List.of(entries);
    }

    private void warn(String path, String message) {
        findings.warnings().add(Problem.in(layer.prefix() + path, message));
    }
}
