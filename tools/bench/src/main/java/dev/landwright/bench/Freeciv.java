package dev.landwright.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.ArrayList;
import java.util.List;

/** The baseline for a large tiled world: Freeciv's server makes a wrapped hex map, seats eight players, and ends after one turn. */
final class Freeciv {
    private static final Path SERVER = Path.of("/usr/games/freeciv-server");
    private static final String SCRIPT = """
        set topology WRAPX|HEX
        set mapsize XYSIZE
        set xsize 128
        set ysize 80
        set mapseed 1
        set gameseed 1
        set aifill 8
        set minplayers 0
        set timeout -1
        set endturn 1
        set autosaves ""
        start
        """;

    private Freeciv() {}

    static boolean isInstalled() {
        return Files.isExecutable(SERVER);
    }

    static List<String> command(Path folder) throws IOException {
        Path script = Files.writeString(folder.resolve("map.serv"), SCRIPT);
        List<String> command = new ArrayList<>();
        if (System.getProperty("user.name").equals("root")) {
            // It runs only under an ordinary account.
            Files.setPosixFilePermissions(folder, PosixFilePermissions.fromString("rwxr-xr-x"));
            command.addAll(
                    List.of("setpriv", "--reuid=nobody", "--regid=nogroup", "--clear-groups", "env", "HOME=" + folder));
        }
        command.addAll(List.of(
                SERVER.toString(),
                "--read",
                script.toString(),
                "--exit-on-end",
                "--Announce",
                "none",
                "--bind",
                "127.0.0.1"));
        return command;
    }
}
