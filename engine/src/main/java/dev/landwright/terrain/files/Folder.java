package dev.landwright.terrain.files;

import dev.landwright.problem.FileFaults;
import dev.landwright.problem.Position;
import dev.landwright.problem.ProblemException;
import dev.landwright.problem.SourceFile;
import dev.landwright.problem.Suggestions;
import dev.landwright.terrain.table.Table;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** The folder of a map, which no name in it may lead out of. */
record Folder(Path root) {
    String shown(String name) {
        return root.resolve(name.replace('\\', '/')).toString();
    }

    Picture picture(String name, Position at) {
        return Picture.read(find(name, at), shown(name));
    }

    Table table(String name, Position at, List<String> keyColumns) {
        return Table.read(find(name, at), shown(name), keyColumns);
    }

    SourceFile text(String name) {
        return SourceFile.read(find(name, new SourceFile(shown(name), "").at(0)), shown(name));
    }

    private Path find(String name, Position at) {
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

    /** The files directly in it, sorted, without hidden ones. */
    List<String> names() {
        try (Stream<Path> files = Files.list(root)) {
            return files.filter(Files::isRegularFile)
                    .map(file -> String.valueOf(file.getFileName()))
                    .filter(name -> !name.startsWith("."))
                    .sorted()
                    .toList();
        } catch (IOException failure) {
            throw FileFaults.reading(root.toString(), failure);
        }
    }
}
