package dev.landwright.check;

import dev.landwright.pack.Catalog;
import dev.landwright.pack.PackFiles;
import dev.landwright.problem.Problem;
import dev.landwright.problem.Suggestions;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;

/** Finds files that were meant for the pack but are not read, and a mod that does not say that it is one. */
record LayoutCheck(Reading reading, Findings findings) {
    private static final String SUITE = "(?i).*\\.test\\.ya?ml";
    private static final String MISNAMED = "(?i)[^.#~].*\\.((drl|ya?ml)\\.txt|dlr|drools|rules?|yam|ymal)";

    void run() {
        Catalog catalog = reading.catalog();
        if (!reading.isWhole()
                && !catalog.pack().id().isEmpty()
                && catalog.pack().base() == null
                && catalog.terrain().biomes().isEmpty()
                && catalog.rarities().isEmpty()) {
            findings.warnings()
                    .add(
                            Problem.in(
                                    "content/pack.yaml",
                                    "This pack has no base, so it has only what it defines itself. If it is a mod, add \"base: built-in\" under \"pack:\"."));
        }
        Path folder = reading.pack().files().folder();
        if (folder != null) {
            for (File entry : entries(folder.toFile())) {
                checkTop(entry);
            }
        }
    }

    private void checkTop(File entry) {
        String name = entry.getName();
        if (PackFiles.isPackFolder(name)) {
            checkWithin(entry, name);
        } else if (entry.isDirectory()) {
            Suggestions.nearest(name, PackFiles.FOLDERS)
                    .ifPresent(meant -> unread(name, "This folder is not read. Did you mean \"" + meant + "\"?"));
            if (entries(entry).stream().anyMatch(inner -> inner.getName().matches(SUITE))) {
                unread(name, "The tests in this folder are not read. Move them into the folder \"rules\".");
            }
        } else if (name.toLowerCase(Locale.ROOT).endsWith(".drl") || name.matches(SUITE)) {
            unread(name, "This file is not read. Move it into the folder \"rules\".");
        }
    }

    private void checkWithin(File folder, String path) {
        for (File entry : entries(folder)) {
            String inner = path + "/" + entry.getName();
            if (entry.getName().matches(MISNAMED)) {
                unread(inner, "This file is not read. Its name must end in .drl or .yaml.");
            } else if (!Files.isSymbolicLink(entry.toPath())) {
                checkWithin(entry, inner);
            }
        }
    }

    private static List<File> entries(File folder) {
        File[] entries = folder.listFiles();
        return entries == null ? List.of() : List.of(entries);
    }

    private void unread(String path, String message) {
        findings.warnings().add(Problem.in(path, message));
    }
}
