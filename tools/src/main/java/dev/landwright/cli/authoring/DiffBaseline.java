package dev.landwright.cli.authoring;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.landwright.files.FileFaults;
import dev.landwright.pack.load.PackSources;
import dev.landwright.problem.ProblemException;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.stream.Stream;

/** The pack that {@code diff} compares with, and what its report calls it. */
record DiffBaseline(String name, PackSources files) {
    static DiffBaseline of(Path folder) {
        return new DiffBaseline("the pack in " + folder, PackSources.read(folder));
    }

    /**
     * The built-in pack, unless that is what is being edited: in a checkout it follows the working files, so they are
     * compared with the last commit.
     *
     * @param pack empty for the built-in pack
     */
    static DiffBaseline usualFor(Optional<Path> pack, Optional<Path> checkout) {
        return checkout.filter(root -> isSame(root, pack.orElse(root)))
                .map(DiffBaseline::lastCommit)
                .orElseGet(() -> new DiffBaseline("the built-in pack", PackSources.builtIn()));
    }

    /** The checkout in whose tools/target this program runs, if it does. */
    static Optional<Path> checkout() {
        Path code = Path.of(URI.create(DiffBaseline.class
                .getProtectionDomain()
                .getCodeSource()
                .getLocation()
                .toString()));
        return Optional.ofNullable(code.getParent())
                .filter(folder -> folder.endsWith("tools/target"))
                .map(folder -> folder.resolve("../..").normalize())
                .filter(PackSources::isPack);
    }

    private static boolean isSame(Path checkout, Path pack) {
        try {
            return Files.isSameFile(checkout, pack);
        } catch (IOException failure) {
            throw FileFaults.reading(pack.toString(), failure);
        }
    }

    private static DiffBaseline lastCommit(Path checkout) {

        try {
            String commit = new String(git(checkout, Stream.of("rev-parse", "--short", "HEAD")), UTF_8).strip();
            byte[] archive = git(
                    checkout,
                    Stream.concat(Stream.of("archive", "--format=zip", "-0", commit), PackSources.FOLDERS.stream()));

            return new DiffBaseline(
                    "the pack as last committed (" + commit + ")",
                    PackSources.unzipped(new ByteArrayInputStream(archive)));
        } catch (IOException failure) {
            throw new ProblemException("The built-in pack is made of the files in " + checkout
                    + ", and git gives no commit of them to compare with. Name an earlier copy with --against.");
        }
    }

    private static byte[] git(Path folder, Stream<String> arguments) throws IOException {
        Process git = new ProcessBuilder(
                        Stream.concat(Stream.of("git"), arguments).toList())
                .directory(folder.toFile())
                .redirectError(ProcessBuilder.Redirect.DISCARD)
                .start();
        byte[] output = git.getInputStream().readAllBytes();
        if (git.onExit().join().exitValue() != 0) {
            throw new IOException("git failed");
        }
        return output;
    }
}
