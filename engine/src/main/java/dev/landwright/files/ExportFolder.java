package dev.landwright.files;

import dev.landwright.problem.ProblemException;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * A folder of files that people go on to edit, so that how one begins cannot tell whose it is. A hidden receipt lists the
 * hashes of what was written, and a later export replaces only the files that still have them.
 *
 * @param receiptName each kind of export has its own, so that several can share a folder
 */
public record ExportFolder(Path folder, String receiptName) {

    /**
     * Throws a {@link ProblemException}, and writes nothing, if that would replace a file that a person made or edited.
     *
     * @param optional the names that only some exports have; an earlier export's is deleted, so that two never mix
     */
    public void write(Map<String, byte[]> files, Collection<String> optional, Collection<Path> inputs) {
        Destination receipt = Destination.in(
                folder, receiptName, FileKind.beginning("a list of exported files", "\\p{XDigit}{64}\\s"));
        List<String> earlier = linesOf(receipt.path());
        Map<Destination, AtomicFiles.Content> contents = new LinkedHashMap<>();
        StringBuilder digests = new StringBuilder();
        files.forEach((name, bytes) -> {
            String digest = FileKind.digest(bytes);
            FileKind exported = FileKind.unchanged(
                    Stream.concat(earlier.stream(), Stream.of(digest)).toList(),
                    "This file was made or edited by hand");
            contents.put(Destination.in(folder, name, exported.sparing(inputs)), out -> out.write(bytes));
            digests.append(digest).append('\n');
        });
        contents.put(receipt, AtomicFiles.Content.of(digests.toString()));
        List<Destination> outdated = optional.stream()
                .filter(name -> !files.containsKey(name)
                        && Files.isRegularFile(folder.resolve(name))
                        && earlier.contains(FileKind.digestOf(folder.resolve(name))))
                .map(name -> Destination.in(folder, name, FileKind.unchanged(earlier, "This file has just changed")))
                .toList();
        AtomicFiles.writeAll(contents);
        for (Destination file : outdated) {
            try {
                Files.delete(file.path());
            } catch (IOException failure) {
                throw FileFaults.writing(file.path().toString(), failure);
            }
        }
    }

    private static List<String> linesOf(Path receipt) {
        try {
            return Files.exists(receipt) ? Files.readAllLines(receipt, StandardCharsets.ISO_8859_1) : List.of();
        } catch (IOException failure) {
            throw FileFaults.reading(receipt.toString(), failure);
        }
    }
}
