package dev.landwright.player;

import com.fasterxml.jackson.databind.node.ObjectNode;
import com.google.common.io.MoreFiles;
import dev.landwright.Game;
import dev.landwright.engine.Engine;
import dev.landwright.problem.Problem;
import dev.landwright.problem.ProblemException;
import dev.landwright.save.SaveDocument;
import dev.landwright.world.WorldDocument;
import dev.landwright.world.stored.Documents;
import java.nio.file.Path;

/** Opens worlds and saves alike. */
public final class SaveFiles {
    private SaveFiles() {}

    /** False for a file that cannot be read: whoever reads it next says why. */
    public static boolean isSave(Path file) {
        return Documents.hasFormat(file, SaveDocument.FORMAT);
    }

    /** A world begins a new game. */
    public static Game open(Engine landwright, Path file) {
        return isSave(file) ? landwright.openSave(file) : landwright.newGame(WorldDocument.read(file));
    }

    /** The document of a save's citadel. Throws a {@link ProblemException} if it has none. */
    public static ObjectNode citadelIn(Path file) {
        return SaveDocument.read(MoreFiles.asByteSource(file), file.toString())
                .game()
                .citadel()
                .orElseThrow(() -> new ProblemException(Problem.in(
                        file.toString(), "This game has no citadel. One is settled when the Core is founded.")));
    }
}
