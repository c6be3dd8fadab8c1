package dev.landwright.world;

import com.google.common.io.ByteSource;
import com.google.common.io.MoreFiles;
import dev.landwright.problem.ProblemException;
import dev.landwright.world.stored.Documents;
import dev.landwright.world.stored.StoredWorld;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Path;

/** Reads and writes world.json, which holds no clock time and no path. */
public final class WorldDocument {

    private WorldDocument() {}

    /** Leaves the stream open. */
    public static void write(World world, OutputStream out) throws IOException {
        Documents.write(StoredWorld.of(world), out);
    }

    /** Throws a {@link ProblemException} if the file is not a whole world. Whether the world is coherent is for validation. */
    public static World read(Path file) {
        return StoredWorld.read(MoreFiles.asByteSource(file), file.toString());
    }

    /** Reads the stream to its end, and leaves it open. {@code name} is what problems call it. */
    public static World read(InputStream in, String name) throws IOException {
        return StoredWorld.read(ByteSource.wrap(in.readAllBytes()), name);
    }
}
