package dev.landwright.files;

import dev.landwright.problem.Problem;
import dev.landwright.problem.ProblemException;
import java.io.IOException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFileAttributeView;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A place to write to, and the one rule of writing: a file is replaced only if it is earlier output of the same {@link
 * FileKind}, and not read-only. A link is followed. Making one applies the rule, so that a command fails before its work;
 * {@link AtomicFiles} applies it again at the last moment.
 */
public final class Destination {

    private static final int MOST_LINKS = 40;

    private final Path path;
    private final @Nullable Path folder;
    private final FileKind kind;

    private Destination(Path path, @Nullable Path folder, FileKind kind) {
        this.path = path;
        this.folder = folder;
        this.kind = kind;
    }

    /** A file that the user named. Throws a {@link ProblemException} if it may not be written. */
    public static Destination of(Path file, FileKind kind) {
        return new Destination(file, null, kind).checked();
    }

    /** A file that Landwright names, in the user's folder. No link may lead it out of there, as one in a stranger's pack could. */
    public static Destination in(Path folder, String name, FileKind kind) {
        return new Destination(folder.resolve(name), folder, kind).checked();
    }

    /** As the user knows it. */
    public Path path() {
        return path;
    }

    private Destination checked() {
        try {
            approvedTarget();
            return this;
        } catch (IOException failure) {
            throw FileFaults.writing(path.toString(), failure);
        }
    }

    /** The file that the path leads to, if the rule lets it be written now. */
    Path approvedTarget() throws IOException {
        Path target = followed(path);
        if (folder != null && !target.startsWith(followed(folder))) {
            throw refusal("A link leads from here to " + target + ", outside the folder");
        }
        if (!Files.exists(target)) {
            return target;
        }
        if (!Files.isRegularFile(target)) {
            throw refusal(Files.isDirectory(target) ? "This is a folder" : "This is not an ordinary file");
        }
        Optional<String> objection =
                Files.size(target) == 0 ? Optional.empty() : kind.objection().to(target);
        if (objection.isPresent() || isReadOnly(target)) {
            throw refusal(objection.orElse("This file is read-only"));
        }
        return target;
    }

    /** Where a path leads once every link in it is followed, whether or not anything is there. */
    public static Path resolved(Path path) {
        try {
            return followed(path);
        } catch (IOException failure) {
            throw FileFaults.writing(path.toString(), failure);
        }
    }

    private static Path followed(Path path) throws IOException {
        Path next = path.toAbsolutePath();
        for (int links = 0; Files.isSymbolicLink(next); links++) {
            if (links == MOST_LINKS) {
                throw new FileSystemException(path.toString(), null, "its links run in a circle");
            }
            next = next.resolveSibling(Files.readSymbolicLink(next));
        }
        Path parent = next.getParent();
        return parent == null || Files.exists(next)
                ? next.toRealPath()
                : followed(parent).resolve(next.getFileName()).normalize();
    }

    /** The permissions are asked too, because the superuser may write to anything. */
    private static boolean isReadOnly(Path file) throws IOException {
        PosixFileAttributeView posix = Files.getFileAttributeView(file, PosixFileAttributeView.class);
        return !Files.isWritable(file)
                || (posix != null
                        && !PosixFilePermissions.toString(posix.readAttributes().permissions())
                                .contains("w"));
    }

    ProblemException refusal(String cause) {
        return new ProblemException(Problem.in(
                path.toString(), cause + ", so it is left as it is. Move or delete it, or write elsewhere."));
    }
}
