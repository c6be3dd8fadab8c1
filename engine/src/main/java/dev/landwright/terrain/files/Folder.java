package dev.landwright.terrain.files;

import dev.landwright.files.FileFaults;
import dev.landwright.problem.Problem;
import dev.landwright.problem.ProblemException;
import dev.landwright.source.Position;
import dev.landwright.source.SourceFile;
import dev.landwright.table.Table;
import dev.landwright.table.TableText;
import dev.landwright.wording.Suggestions;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The folder of a map, which no name in it may lead out of. Every file of a map is opened through {@link #find}.
 *
 * @param given the name of the file that the user asked for, which may be a link to anywhere; or empty
 * @param encoding of its tables, if the world.yaml states one
 * @param opened hears of each file
 */
record Folder(Path root, String given, @Nullable Charset encoding, Consumer<Path> opened) {
    private static final long MOST_RASTER_BYTES = 300 << 20;

    Folder withEncoding(@Nullable Charset stated) {
        return new Folder(root, given, stated, opened);
    }

    Charset encodingOr(Charset usual) {
        return Objects.requireNonNullElse(encoding, usual);
    }

    String shown(String name) {
        return root.resolve(name.equals(given) ? name : name.replace('\\', '/')).toString();
    }

    ProblemException fault(String name, String message) {
        return new ProblemException(Problem.in(shown(name), message));
    }

    Picture picture(String name, Position at) {
        return new RasterFile(this, name, at).read();
    }

    byte[] bytes(String name, Position at) {
        Path file = find(name, at);
        try {
            if (Files.size(file) > MOST_RASTER_BYTES) {
                throw fault(name, "The file is over the limit of " + (MOST_RASTER_BYTES >> 20) + " MB for a raster.");
            }
            return Files.readAllBytes(file);
        } catch (IOException failure) {
            throw FileFaults.reading(shown(name), failure);
        }
    }

    Table table(String name, Position at, List<String> keyColumns) {
        return Table.parse(text(name, at, encodingOr(StandardCharsets.UTF_8)), keyColumns);
    }

    SourceFile text(String name, Position at, Charset charset) {
        return TableText.read(find(name, at), shown(name), charset);
    }

    SourceFile worldYaml(String name) {
        return SourceFile.read(find(name), shown(name));
    }

    Path find(String name) {
        return find(name, new SourceFile(shown(name), "").at(0));
    }

    private Path find(String name, Position at) {
        Path file = locate(name, at);
        opened.accept(file);
        return file;
    }

    private Path locate(String name, Position at) {
        if (name.equals(given)) {
            return root.resolve(name);
        }
        try {
            Path base = root.toRealPath();
            Path file = base.resolve(name.replace('\\', '/')).normalize();
            if (!file.startsWith(base)
                    || (Files.exists(file) && !file.toRealPath().startsWith(base))) {
                throw new ProblemException(at.problem(
                        "\"" + name + "\" leads outside the folder of the map. Copy the file into that folder."));
            }
            if (!Files.isRegularFile(file)) {
                throw new ProblemException(at.problem("There is no file \"" + name + "\" in the folder of the map."
                        + Suggestions.hint(name, names())));
            }
            return file;
        } catch (InvalidPathException invalid) {
            throw new ProblemException(at.problem("\"" + name + "\" cannot be the name of a file here."));
        } catch (IOException failure) {
            throw FileFaults.reading(shown(name), failure);
        }
    }

    /** The true name of a file that may lie beside one that was found, in any letter case. */
    Optional<String> sibling(String name) {
        int start = Math.max(name.lastIndexOf('/'), name.lastIndexOf('\\')) + 1;
        Path directory = root.resolve(name.substring(0, start).replace('\\', '/'));
        return (Files.isReadable(directory)
                        ? namesIn(directory, name.substring(start)::equalsIgnoreCase)
                        : List.<String>of())
                .stream().map(found -> name.substring(0, start) + found).findFirst();
    }

    /** The files directly in it, sorted, without hidden ones. */
    List<String> names() {
        return namesIn(root, name -> !name.startsWith("."));
    }

    private static List<String> namesIn(Path directory, Predicate<String> wanted) {
        try (Stream<Path> files = Files.list(directory)) {
            return files.map(file -> String.valueOf(file.getFileName()))
                    .filter(name -> wanted.test(name) && Files.isRegularFile(directory.resolve(name)))
                    .sorted()
                    .toList();
        } catch (IOException failure) {
            throw FileFaults.reading(directory.toString(), failure);
        }
    }
}
