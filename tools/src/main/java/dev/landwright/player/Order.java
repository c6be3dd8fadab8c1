package dev.landwright.player;

import static java.util.stream.Collectors.joining;

import dev.landwright.problem.ProblemException;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** The commands of a session. */
enum Order {
    DO("N | ID [HANDLE]", "Do an activity in the Location that you last looked at. The number alone will do."),
    AGAIN("", "Do the last activity once more."),
    WHY("[N]", "Show every activity with its blockers, or one with what it brings."),
    LOOK("[PLACE | HANDLE]", "Show a Location or a Feature. Default: where you are."),
    MAP("", "List the Locations that you know."),
    GO("PLACE", "Travel by the safest route."),
    HURRY("PLACE", "Travel by the quickest route."),
    ROUTE("PLACE", "Compare the two routes."),
    WAIT("[TICKS]", "Let time pass."),
    ME("", "Show what you have, your quests, and the ways to win and to lose."),
    AS("CHARACTER", "Play another character, in a game that has several."),
    CHANNELS("", "Show the Location's channels, and what makes them up."),
    FACTS("", "Show the Location's known facts."),
    CITADEL("", "Draw the grid of the Core."),
    UNDO("", "Take back the last move."),
    AUTO("[ending]", "Play on by itself until the Core is founded or, once it is or if told, to the end."),
    GIVE("HOLDING AMOUNT", "Grant yourself something, to try content out."),
    RELOAD("", "Read the pack again, and play on under it."),
    SAVE("[FILE]", "Save the game."),
    HELP("", "Show this list."),
    QUIT("", "Leave.");

    private final String arguments;
    private final String meaning;

    Order(String arguments, String meaning) {
        this.arguments = arguments;
        this.meaning = meaning;
    }

    static List<String> words() {
        return Stream.of(values()).map(Order::toString).toList();
    }

    static Optional<Order> named(String typed) {
        String word = typed.toLowerCase(Locale.ROOT);
        int index = words().indexOf(
                        Map.of("exit", "quit", "?", "help", "travel", "go").getOrDefault(word, word));
        return index < 0 ? Optional.empty() : Optional.of(values()[index]);
    }

    static String help() {
        return Stream.of(values())
                        .map(order -> PromptText.pad(order + " " + order.arguments, 24) + order.meaning + "\n")
                        .collect(joining())
                + "Tab completes commands, places and ids. * marks a step of a quest, ! a risk and x a blocker.\n";
    }

    ProblemException misused() {
        return new ProblemException("Write it as: " + this + " " + arguments);
    }

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
