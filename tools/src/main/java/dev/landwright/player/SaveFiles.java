package dev.landwright.player;

import com.fasterxml.jackson.databind.node.ObjectNode;
import com.google.common.io.MoreFiles;
import dev.landwright.Game;
import dev.landwright.Landwright;
import dev.landwright.play.Core;
import dev.landwright.problem.Problem;
import dev.landwright.problem.ProblemException;
import dev.landwright.save.SaveDocument;
import dev.landwright.world.Documents;
import dev.landwright.world.WorldDocument;
import java.nio.file.Path;
import java.util.Optional;

/** Opens worlds and saves alike, and keeps a save from being written over anything else. */
public final class SaveFiles {
    private SaveFiles() {}

    /** False for a file that cannot be read: whoever reads it next says why. */
    public static boolean isSave(Path file) {
        try {
            return Documents.formatOf(MoreFiles.asByteSource(file), file.toString())
                    .equals(SaveDocument.FORMAT);
        } catch (ProblemException unreadable) {
            return false;
        }
    }

    /** A world begins a new game. */
    public static Game open(Landwright landwright, Path file) {
        return isSave(file) ? landwright.openSave(file) : landwright.newGame(WorldDocument.read(file));
    }

    /** The document of a save's citadel. Throws a {@link ProblemException} if it has none. */
    public static ObjectNode citadelIn(Path file) {
        SaveDocument save = Documents.read(
                MoreFiles.asByteSource(file),
                file.toString(),
                SaveDocument.FORMAT,
                SaveDocument.VERSION,
                SaveDocument.class);
        return Optional.ofNullable(save.play().core())
                .map(Core::citadel)
                .filter(citadel -> !citadel.isEmpty())
                .orElseThrow(() -> new ProblemException(Problem.in(
                        file.toString(), "This game has no citadel. One is settled when the Core is founded.")));
    }

    /** Throws a {@link ProblemException} if something other than a save is there. */
    public static void checkReplaceable(Path file) {
        if (file.toFile().length() > 0 && !isSave(file)) {
            throw new ProblemException(Problem.in(
                    file.toString(), "This is not a save, so it is left as it is. Save under another name."));
        }
    }
}
