package dev.landwright.cli.options;

import dev.landwright.player.Policy;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Option;

/** The options of the commands that can also play the worlds that they make. */
public final class PlayOptions {
    @Option(names = "--play", description = "Also let a player that sees only dossiers play each world to its end.")
    private boolean play;

    @Option(
            names = "--policy",
            paramLabel = "POLICY",
            split = ",",
            description = "How it plays: ${COMPLETION-CANDIDATES}, or several with commas. Default: careful.")
    private List<Policy> policies = new ArrayList<>();

    /** Empty without {@code --play}. */
    public List<Policy> policies() {
        if (!play && !policies.isEmpty()) {
            throw new Misuse("--policy says how --play plays. Give both.");
        }
        return play && policies.isEmpty()
                ? List.of(Policy.CAREFUL)
                : policies.stream().distinct().toList();
    }
}
