package dev.landwright.bench;

import com.google.common.base.Splitter;
import com.google.common.collect.Streams;
import com.google.common.io.MoreFiles;
import com.google.common.io.RecursiveDeleteOption;
import com.google.common.math.Quantiles;
import dev.landwright.cli.archive.ClassArchive;
import dev.landwright.engine.Engine;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** Times whole processes by the wall clock, in a scratch folder. */
final class Processes implements AutoCloseable {
    private static final String JAVA =
            Path.of(System.getProperty("java.home"), "bin", "java").toString();

    private final Path folder = Files.createTempDirectory("landwright");
    private final Path launcher;

    Processes(Path launcher) throws IOException {
        this.launcher = launcher.toAbsolutePath();
    }

    /** The launcher with these arguments. */
    List<String> landwright(String arguments, Path... last) {
        return Streams.concat(
                        Stream.of(launcher.toString()),
                        Splitter.on(' ').splitToStream(arguments),
                        Stream.of(last).map(Path::toString))
                .toList();
    }

    Path folder() {
        return folder;
    }

    /** Waits for the class-data archive that the first command after a build sets going. */
    void archiveClasses() throws IOException, InterruptedException {
        medianSeconds(1, landwright("--version"));
        String jar = launcher.resolveSibling("tools/target/landwright.jar").toString();
        medianSeconds(1, List.of(JAVA, "-cp", jar, ClassArchive.class.getName(), jar));
    }

    /** A JVM with default options that runs {@link BareDrools}. */
    List<String> bareDrools() throws IOException {
        Path rules = Files.writeString(folder.resolve("bare.drl"), BareDrools.source(Engine.builtIn()));

        return List.of(
                JAVA, "-cp", System.getProperty("java.class.path"), BareDrools.class.getName(), rules.toString());
    }

    /** Needs Linux's taskset. */
    static List<String> onCores(String cores, List<String> command) {
        return Stream.concat(Stream.of("taskset", "--cpu-list", cores), command.stream())
                .toList();
    }

    double medianSeconds(int runs, List<String> command) throws IOException, InterruptedException {
        return medianSecondsInTurn(runs, List.of(command))[0];
    }

    /** The commands take turns, so that a slow minute of the machine falls on all of them. */
    double[] medianSecondsInTurn(int runs, List<List<String>> commands) throws IOException, InterruptedException {
        double[][] seconds = new double[commands.size()][runs];
        for (int run = 0; run < runs; run++) {
            for (int each = 0; each < commands.size(); each++) {
                seconds[each][run] = seconds(commands.get(each));
            }
        }
        return Stream.of(seconds).mapToDouble(Quantiles.median()::compute).toArray();
    }

    private double seconds(List<String> command) throws IOException, InterruptedException {
        Path log = folder.resolve("log.txt");
        long start = System.nanoTime();
        int exitCode = new ProcessBuilder(command)
                .directory(folder.toFile())
                .redirectErrorStream(true)
                .redirectOutput(log.toFile())
                .start()
                .waitFor();
        if (exitCode != 0) {
            throw new IllegalStateException(command.get(0) + " failed:\n" + Files.readString(log));
        }
        return (System.nanoTime() - start) / 1e9;
    }

    @Override
    public void close() throws IOException {
        MoreFiles.deleteRecursively(folder, RecursiveDeleteOption.ALLOW_INSECURE);
    }
}
