package dev.landwright.save;

import com.fasterxml.jackson.databind.node.ObjectNode;
import com.google.common.io.ByteSource;
import dev.landwright.files.FileKind;
import dev.landwright.play.state.Snapshot;
import dev.landwright.problem.ProblemException;
import dev.landwright.world.PackStamp;
import dev.landwright.world.World;
import dev.landwright.world.stored.Documents;
import dev.landwright.world.stored.StoredWorld;
import java.io.IOException;
import java.io.OutputStream;
import java.util.Map;

/** A saved game. It holds its whole world, so that it opens without the file that it began from. */
public record SaveDocument(
        String format,
        int formatVersion,
        PackStamp pack,
        Snapshot play,
        Map<String, ObjectNode> citadels,
        ObjectNode host,
        StoredWorld world) {
    public static final String FORMAT = "landwright-save";
    public static final int VERSION = 3;
    public static final FileKind KIND = Documents.kindOf("a save", FORMAT);

    public static void write(SavedGame game, World world, OutputStream out) throws IOException {
        Documents.write(
                new SaveDocument(
                        FORMAT,
                        VERSION,
                        game.pack(),
                        game.play(),
                        game.baggage().citadels(),
                        game.baggage().host(),
                        StoredWorld.of(world)),
                out);
    }

    /**
     * Reads a save of any version. Throws a {@link ProblemException} if it is damaged or of a newer format.
     *
     * @param name what problems call it
     */
    public static SaveDocument read(ByteSource source, String name) {
        return Documents.versionOf(source, name, FORMAT, VERSION) == 1
                ? Documents.read(source, name, FORMAT, VERSION, FirstSave.class).upgraded(name)
                : Documents.read(source, name, FORMAT, VERSION, SaveDocument.class);
    }

    public SavedGame game() {
        return new SavedGame(pack, play, new SavedGame.Baggage(citadels, host));
    }

    public Migration.Result open(String name, Migration migration) {
        return game().open(world.toWorld(name), name, migration);
    }
}
