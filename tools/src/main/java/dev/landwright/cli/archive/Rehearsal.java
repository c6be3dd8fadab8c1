package dev.landwright.cli.archive;

import dev.landwright.cli.Main;
import dev.landwright.engine.Engine;
import java.io.PrintWriter;
import java.io.Writer;
import java.util.List;

/** Runs the everyday commands in the working folder, to load the classes that the archive is to hold. */
public final class Rehearsal {
    private static final List<String> COMMANDS = List.of(
            "generate --tiles hex:30x20 --wrap",
            "generate --locations 300",
            "validate out/world.json",
            "check",
            "explain out/world.json",
            "explain out/world.json --location L001",
            "test --no-seeds",
            "citadel verify");

    private Rehearsal() {}

    public static void main(String[] args) {
        System.setProperty("java.awt.headless", "true");
        Engine.prepare();
        PrintWriter nowhere = new PrintWriter(Writer.nullWriter());
        COMMANDS.forEach(command -> Main.run(nowhere, nowhere, command.split(" ")));
        // Every command ends with this. With no launcher to name a jar, it only loads its class.
        ClassArchive.renewLater();
        System.exit(0);
    }
}
