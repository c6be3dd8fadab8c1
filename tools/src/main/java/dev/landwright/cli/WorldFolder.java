package dev.landwright.cli;

import com.google.common.io.MoreFiles;
import dev.landwright.player.SaveFiles;
import dev.landwright.problem.Problem;
import dev.landwright.problem.ProblemException;
import dev.landwright.world.Documents;
import dev.landwright.world.WorldDocument;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The three files that {@code generate} writes. They may replace earlier ones, and nothing of the user's. */
record WorldFolder(Path folder) {
    Path world() {
        return folder.resolve("world.json");
    }

    Path geoJson() {
        return folder.resolve("world.geojson");
    }

    Path picture() {
        return folder.resolve("map.png");
    }

    /** Throws a {@link ProblemException} if writing would lose {@code source}, or a file that only shares a name. */
    void checkReplaceable(@Nullable Path source) {
        for (Path file : List.of(world(), geoJson(), picture())) {
            if (source != null && isTaken(file) && SaveFiles.areOne(file, source)) {
                throw refusal(file, "This is the map that the world is made from");
            }
        }
        if (isTaken(world())) {
            if (!holdsAWorld()) {
                throw refusal(world(), "This is not a generated world");
            }
        } else if (isTaken(geoJson()) != isTaken(picture())) {
            throw refusal(isTaken(picture()) ? picture() : geoJson(), "No generated world lies beside this");
        }
    }

    private boolean holdsAWorld() {
        try {
            return Documents.formatOf(MoreFiles.asByteSource(world()), world().toString())
                    .equals(WorldDocument.FORMAT);
        } catch (ProblemException unreadable) {
            return false;
        }
    }

    private static boolean isTaken(Path file) {
        return Files.isRegularFile(file) && file.toFile().length() > 0;
    }

    private static ProblemException refusal(Path file, String cause) {
        return new ProblemException(
                Problem.in(file.toString(), cause + ", so it is left as it is. Move it, or choose another --out."));
    }
}
