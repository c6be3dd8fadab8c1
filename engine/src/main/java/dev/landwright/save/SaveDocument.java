package dev.landwright.save;

import com.fasterxml.jackson.databind.node.ObjectNode;
import com.google.common.io.ByteSource;
import dev.landwright.files.FileKind;
import dev.landwright.play.moves.GameState;
import dev.landwright.problem.ProblemException;
import dev.landwright.world.PackStamp;
import dev.landwright.world.World;
import dev.landwright.world.stored.Documents;
import dev.landwright.world.stored.StoredWorld;
import java.io.IOException;
import java.io.OutputStream;
import java.util.function.Function;

/**
 * A saved game. It holds its whole world, so that it opens without the file that it began from.
 *
 * @param pack the one that it was last played under
 */
public record SaveDocument(String format, int formatVersion, PackStamp pack, StoredPlay play, StoredWorld world) {
    public static final String FORMAT = "landwright-save";
    public static final int VERSION = 1;
    public static final FileKind KIND = Documents.kindOf("a save", FORMAT);

    public static void write(GameState game, ObjectNode citadel, OutputStream out) throws IOException {
        Documents.write(
                new SaveDocument(
                        FORMAT,
                        VERSION,
                        PackStamp.of(game.book().pack()),
                        StoredPlay.of(game.snapshot(), citadel),
                        StoredWorld.of(game.indexed().world())),
                out);
    }

    /**
     * Throws a {@link ProblemException} if the save is damaged, of a newer format or of another game.
     *
     * @param name what problems call it
     */
    public static Migration.Result read(ByteSource source, String name, Function<World, Migration> migration) {
        SaveDocument save = Documents.read(source, name, FORMAT, VERSION, SaveDocument.class);
        World world = save.world().toWorld(name);
        new SnapshotCheck(save.play(), world, name).run();
        try {
            return migration.apply(world).resume(save.pack(), world, save.play());
        } catch (ProblemException fault) {
            throw fault.in(name);
        }
    }
}
