package dev.landwright.cli.citadel;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.landwright.files.AtomicFiles;
import dev.landwright.files.Destination;
import dev.landwright.files.FileKind;
import dev.landwright.json.JsonFormat;
import dev.landwright.player.SaveFiles;
import dev.landwright.problem.ProblemException;
import dev.landwright.source.SourceFile;
import dev.landwright.world.stored.Documents;
import dev.landwright.world.stored.StoredWorld;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Function;

/** The files of the citadel commands. A host's numbers pass through digit for digit. */
final class CitadelFiles {
    private static final ObjectMapper JSON = JsonFormat.keepingDigits().build();

    private CitadelFiles() {}

    /** Reads a JSON object and uses it. What is wrong with it is reported under the file's name. */
    static <T> T reading(Path file, Function<ObjectNode, T> use) {
        SourceFile source = SourceFile.read(file, file.toString());
        try {
            if (JSON.readTree(source.text()) instanceof ObjectNode document) {
                return use.apply(document);
            }
            throw new ProblemException("This is not a citadel document: it holds no JSON object.");
        } catch (JsonProcessingException fault) {
            throw JsonFormat.damaged(source, fault);
        } catch (ProblemException fault) {
            throw fault.in(source.path());
        }
    }

    /** A host's document, which is written back only while it is as it is now. Worlds and saves take no further keys. */
    static Destination toUpdate(Path file) {
        if (SaveFiles.isSave(file) || Documents.hasFormat(file, StoredWorld.FORMAT)) {
            return Destination.of(file, FileKind.NEW);
        }
        return Destination.of(
                file,
                FileKind.unchanged(
                        Files.isRegularFile(file) ? List.of(FileKind.digestOf(file)) : List.of(),
                        "This file has changed since it was read"));
    }

    static AtomicFiles.Content json(ObjectNode document) {
        return AtomicFiles.Content.of(JsonFormat.indented(document));
    }
}
