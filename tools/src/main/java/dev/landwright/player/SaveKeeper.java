package dev.landwright.player;

import com.google.common.io.MoreFiles;
import dev.landwright.Game;
import dev.landwright.files.AtomicFiles;
import dev.landwright.files.Destination;
import dev.landwright.files.FileKind;
import dev.landwright.problem.ProblemException;
import dev.landwright.save.SaveDocument;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Saves one game, so that it replaces only a save that it last read or wrote itself, and so that no move is lost. */
public final class SaveKeeper {

    private final Path origin;
    private final @Nullable Path onLeaving;
    private final Map<Path, String> digests = new HashMap<>();
    private @Nullable Path usual;

    /**
     * To be made before the game is read. Throws a {@link ProblemException} if it could not be saved as asked.
     *
     * @param origin the world or save that the game is read from
     * @param onLeaving where to save at the end
     */
    public SaveKeeper(Path origin, @Nullable Path onLeaving) {
        this.origin = origin;
        this.onLeaving = onLeaving;
        boolean fromSave = SaveFiles.isSave(origin);
        usual = onLeaving == null && fromSave ? origin : onLeaving;
        if (fromSave) {
            digests.put(Destination.resolved(origin), FileKind.digestOf(origin));
        }
        if (onLeaving != null) {
            destination(onLeaving);
        }
    }

    public boolean savesOnLeaving() {
        return onLeaving != null;
    }

    /** Whether the game has a save that it goes on in. */
    boolean hasSave() {
        return usual != null;
    }

    /** With no file, where it was last saved or read. Returns a sentence that says where. */
    synchronized String save(Game game, @Nullable Path named) {
        Path file = named == null ? usual : named;
        if (file == null) {
            throw new ProblemException("Say where, as in: save game.json");
        }
        write(game, destination(file));
        usual = onLeaving == null ? file : onLeaving;
        return "Saved to " + file + ".";
    }

    /** As {@link #save} to the usual file. If that fails the game is rescued, and the exception says where to. */
    public String saveOrRescue(Game game) {
        try {
            return save(game, null);
        } catch (ProblemException failure) {
            throw new ProblemException(failure.getMessage() + "\n" + rescue(game));
        }
    }

    /** Puts a game that nobody can be asked about into a new file: beside its own or, failing that, among the temporary ones. */
    synchronized String rescue(Game game) {
        Path own = Objects.requireNonNullElse(usual, origin);
        String stem = MoreFiles.getNameWithoutExtension(own);
        try {
            return rescue(game, own.resolveSibling(stem));
        } catch (ProblemException unwritable) {
            return rescue(game, Path.of(System.getProperty("java.io.tmpdir"), stem));
        }
    }

    private String rescue(Game game, Path stem) {
        Path file = Path.of(stem + ".unsaved.json");
        for (int number = 2; Files.exists(file, LinkOption.NOFOLLOW_LINKS); number++) {
            file = Path.of(stem + ".unsaved-" + number + ".json");
        }
        write(game, Destination.of(file, FileKind.NEW));
        return "The moves that were not saved are kept in " + file + ".";
    }

    private Destination destination(Path file) {
        String digest = digests.get(Destination.resolved(file));
        return Destination.of(
                file,
                SaveDocument.KIND.and(
                        digest == null
                                ? FileKind.never("This holds another saved game")
                                : FileKind.unchanged(
                                        List.of(digest),
                                        "This save has changed since this game last read or wrote it")));
    }

    private void write(Game game, Destination file) {
        byte[] bytes = AtomicFiles.Content.bytesOf(game::save);
        AtomicFiles.write(file, out -> out.write(bytes));
        digests.put(Destination.resolved(file.path()), FileKind.digest(bytes));
    }
}
