package dev.landwright.studio.hand;

import com.google.common.collect.Lists;
import dev.landwright.files.AtomicFiles;
import dev.landwright.files.Destination;
import dev.landwright.files.FileFaults;
import dev.landwright.files.FileKind;
import dev.landwright.pack.load.Layer;
import dev.landwright.pack.load.LoadedPack;
import dev.landwright.pack.load.PackSources;
import dev.landwright.problem.Problem;
import dev.landwright.problem.ProblemException;
import dev.landwright.source.Position;
import dev.landwright.source.SourceFile;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/**
 * A file that the studio may write: in the topmost pack that is a folder, the usual one, or another that holds nothing but
 * hand edits.
 *
 * @param path within the pack
 */
record HandFile(LoadedPack pack, Layer layer, Path folder, String path) {
    static final String SECTION = "byHand";
    private static final String USUAL = "content/by-hand.yaml";
    private static final String MARK = "\uFEFF";

    /** Throws a {@link ProblemException} if no pack of the stack is a folder. */
    static HandFile usual(LoadedPack pack) {
        for (Layer layer : Lists.reverse(pack.stack().layers())) {
            Path folder = layer.files().folder();
            if (folder != null && Files.isDirectory(folder)) {
                // In the letter case that the pack has it.
                String content = PackSources.foldersIn(folder).stream()
                        .map(each -> String.valueOf(each.getFileName()))
                        .filter("content"::equalsIgnoreCase)
                        .findFirst()
                        .orElse("content");
                return new HandFile(pack, layer, folder, USUAL.replace("content", content));
            }
        }
        throw new ProblemException(
                "The built-in pack and zips cannot be edited. \"landwright init\" makes a pack that can.");
    }

    /** The file that something stands in, if the studio may write it. */
    Optional<HandFile> at(Position position) {
        String shown = position.source().path();
        boolean isOwn = !position.source().isTable()
                && layer.roots().stream()
                        .filter(root -> root.position().source().path().equals(shown))
                        .anyMatch(root ->
                                shown.equals(name()) || root.entries().keySet().equals(Set.of(SECTION)));
        return isOwn
                ? Optional.of(new HandFile(
                        pack, layer, folder, shown.substring(layer.prefix().length())))
                : Optional.empty();
    }

    /** As problems show it. */
    String name() {
        return layer.prefix() + path;
    }

    /** What is on disk. Throws a {@link ProblemException} unless that is what the pack was loaded from. */
    Draft open() {
        try {
            Path file = folder.resolve(path);
            byte[] bytes = Files.exists(file) ? SourceFile.bytesOf(file) : new byte[0];
            String loaded = layer.files().catalogs().stream()
                    .filter(each -> each.path().equals(name()))
                    .map(SourceFile::text)
                    .findFirst()
                    .orElse("");
            if (!SourceFile.of(name(), bytes).text().equals(loaded)) {
                throw new ProblemException(Problem.in(name(), "This file has just been saved. Try again."));
            }
            String text = new String(bytes, StandardCharsets.UTF_8);
            String mark = text.startsWith(MARK) ? MARK : "";
            return new Draft(this, FileKind.digest(bytes), mark, new YamlText(text.substring(mark.length())));
        } catch (IOException failure) {
            throw FileFaults.reading(name(), failure);
        }
    }

    /** The file's next text, and the digest and byte-order mark of its last. */
    record Draft(HandFile file, String digest, String mark, YamlText yaml) {
        Draft with(YamlText next) {
            return new Draft(file, digest, mark, next);
        }

        /** The whole stack, as it would be read once this is written. */
        PackSources stack() {
            PackSources given = file.pack.files();
            return inPlace(given)
                    .having(given.mods().stream().map(this::inPlace).toList());
        }

        private PackSources inPlace(PackSources one) {
            if (!file.folder.equals(one.folder())) {
                return one;
            }
            List<SourceFile> catalogs = Stream.concat(
                            one.catalogs().stream().filter(each -> !each.path().equals(file.path)),
                            Stream.of(new SourceFile(file.path, yaml.text())))
                    .toList();
            return new PackSources(file.folder, catalogs, one.rules(), one.suites(), one.translations(), List.of());
        }

        void write() {
            FileKind asRead = FileKind.unchanged(List.of(digest), "This file has just been saved by another program");
            AtomicFiles.write(
                    Destination.in(file.folder, file.path, asRead), AtomicFiles.Content.of(mark + yaml.text()));
        }
    }
}
