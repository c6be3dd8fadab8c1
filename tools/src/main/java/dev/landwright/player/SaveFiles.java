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
import java.io.IOException;
import java.nio.file.Files;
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

    /** Whether both are names of one file that exists. */
    public static boolean areOne(Path file, Path other) {
        try {
            return Files.isSameFile(file, other);
        } catch (IOException missing) {
            return false;
        }
    }

    /** As {@link #checkReplaceable}, and throws too for a save other than the one that is being played. */
    public static void checkFreeFor(Path played, Path file) {
        checkReplaceable(file);
        if (isSave(file) && !areOne(file, played)) {
            throw new ProblemException(Problem.in(
                    file.toString(),
                    "This holds a saved game, so it is left as it is. To go on with it, play that file. To begin"
                            + " again, delete it or save under another name."));
        }
    }

    /** Throws a {@link ProblemException} if something other than a save is there. */
    public static void checkReplaceable(Path file) {
        if (file.toFile().length() > 0 && !isSave(file)) {
            throw new ProblemException(Problem.in(
                    file.toString(), "This is not a save, so it is left as it is. Save under another name."));
        }
    }
}
