package dev.landwright.player;

import com.google.common.io.MoreFiles;
import dev.landwright.Game;
import dev.landwright.Landwright;
import dev.landwright.problem.Problem;
import dev.landwright.problem.ProblemException;
import dev.landwright.save.SaveDocument;
import dev.landwright.world.Documents;
import dev.landwright.world.WorldDocument;
import java.nio.file.Files;
import java.nio.file.Path;

/** Opens worlds and saves alike, and keeps a save from being written over anything else. */
public final class SaveFiles {
    private SaveFiles() {}

    public static boolean isSave(Path file) {
        return Documents.formatOf(MoreFiles.asByteSource(file), file.toString()).equals(SaveDocument.FORMAT);
    }

    /** A world begins a new game. */
    public static Game open(Landwright landwright, Path file) {
        return isSave(file) ? landwright.openSave(file) : landwright.newGame(WorldDocument.read(file));
    }

    /** Throws a {@link ProblemException} if something other than a save is there. */
    public static void checkReplaceable(Path file) {
        try {
            if (!Files.exists(file) || file.toFile().length() == 0 || isSave(file)) {
                return;
            }
        } catch (ProblemException unreadable) {
            throw notASave(file);
        }
        throw notASave(file);
    }

    private static ProblemException notASave(Path file) {
        return new ProblemException(
                Problem.in(file.toString(), "This is not a save, so it is left as it is. Save under another name."));
    }
}
