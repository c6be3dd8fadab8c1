package dev.landwright.cli.citadel;

import java.util.Collection;
import java.util.List;
import picocli.CommandLine.Command;

/** The commands for citadel grids. They read a pack's catalogs and never compile its rules. */
@Command(
        name = "citadel",
        description = "Roll, settle, draw and prove citadel grids.",
        footer = "  landwright citadel settle --size 6 --seed 8 --out site.json",
        subcommands = {
            CitadelCapsCommand.class,
            CitadelSettleCommand.class,
            CitadelShowCommand.class,
            CitadelVerifyCommand.class,
            CitadelForgeCommand.class
        })
public final class CitadelCommand {
    /** The catalog's spelling of an id that was typed in any letter case. An unknown one is left for the engine to report. */
    static String spelling(String typed, Collection<String> ids) {
        List<String> matches = ids.stream().filter(typed::equalsIgnoreCase).toList();
        return matches.size() == 1 ? matches.get(0) : typed;
    }
}
