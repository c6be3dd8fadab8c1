package dev.landwright.player;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import com.google.common.collect.ImmutableMap;
import dev.landwright.Game;
import dev.landwright.dossier.KnownLocation;
import dev.landwright.dossier.LocationDossier;
import dev.landwright.dossier.Named;
import dev.landwright.dossier.Overview;
import dev.landwright.pack.play.ControlState;
import dev.landwright.play.Route;
import dev.landwright.wording.Numbers;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** The character, the known map and routes, as a terminal shows them. */
public final class GameText {
    private GameText() {}

    /** How the auto player's game came out. */
    public static String outcome(AutoPlayer.Result result, AutoPlayer.Until until) {
        Overview end = result.game().overview();
        String after = " after " + Numbers.count(result.steps().size(), "move") + ", at tick " + end.tick() + ".";
        if (until == AutoPlayer.Until.FOUNDING && result.game().founded()) {
            return result.steps().isEmpty()
                    ? "The Core already stands in " + end.coreLocationId() + ", and there can be no second."
                    : "Founded" + after;
        }
        String blockers = result.stuckOn().stream()
                .map(blocker -> "\n  " + blocker.text())
                .collect(joining());
        if (end.ending() == null) {
            return "Gave up" + after
                    + (blockers.isEmpty() ? " No way on came to light." : " The next step is blocked:" + blockers);
        }
        if (result.steps().isEmpty()) {
            return "The game is over already: " + end.ending().name() + ".";
        }
        return (result.won() ? "Won" : "Lost")
                + after
                + (until == AutoPlayer.Until.FOUNDING && !blockers.isEmpty()
                        ? " The founding was blocked:" + blockers
                        : "");
    }

    static String character(Game game) {
        Overview overview = game.overview();
        Map<String, List<String>> groups = new TreeMap<>();
        overview.holdings().stream()
                .filter(each -> each.amount() != 0)
                .forEach(each -> groups.computeIfAbsent(each.group(), key -> new ArrayList<>())
                        .add(each.name() + " " + PromptText.number(each.amount())));
        Bearings bearings = new Bearings(game);
        return "Tick " + overview.tick() + "."
                + (overview.coreLocationId() == null
                        ? ""
                        : " The Core stands in " + bearings.named(overview.coreLocationId()) + ".")
                + "\n"
                + PromptText.row(
                        "Party",
                        overview.characters().size() > 1 ? overview.characters() : List.of(),
                        each -> each.characterId()
                                + (each.characterId().equals(overview.characterId())
                                        ? " (you)"
                                        : " in " + bearings.named(each.locationId())))
                + groups.entrySet().stream()
                        .map(group -> PromptText.row(group.getKey(), group.getValue()))
                        .collect(joining())
                + aims(game);
    }

    /** The quests, and the ways to win and to lose or else how the game ended. */
    static String aims(Game game) {
        Overview overview = game.overview();
        Overview.Ending ending = overview.ending();
        return overview.quests().stream().map(quest -> quest(game, quest)).collect(joining())
                + (ending != null
                        ? over(ending)
                        : overview.goals().stream()
                                .sorted(Comparator.comparing(goal -> !goal.won()))
                                .map(goal -> PromptText.pad(goal.won() ? "Victory" : "Defeat", 11) + goal.name()
                                        + (goal.terms().isEmpty()
                                                ? ""
                                                : goal.terms().stream()
                                                        .map(term -> term.name() + " " + term.comparison() + " "
                                                                + PromptText.number(term.amount()))
                                                        .collect(joining(", ", " (", ")")))
                                        + "\n" + beneath(goal.description()))
                                .collect(joining()));
    }

    /** What can be done there, or that the game is over. */
    static String choices(Game game, LocationDossier dossier) {
        Overview.Ending ending = game.overview().ending();
        return ending == null ? ActivityText.list(dossier, false) : over(ending);
    }

    private static String over(Overview.Ending ending) {
        return "The game is over, in " + (ending.won() ? "victory" : "defeat") + ": " + ending.name()
                + ". \"undo\" takes a move back.\n";
    }

    /** The holdings that a defeat hangs on, for the prompt to keep in view. */
    static String vitals(Overview overview) {
        List<String> vital = overview.goals().stream()
                .filter(goal -> !goal.won())
                .flatMap(goal -> goal.terms().stream())
                .map(Overview.Term::holding)
                .toList();
        return vital.isEmpty()
                ? ""
                : overview.holdings().stream()
                        .filter(each -> vital.contains(each.id()))
                        .map(each -> each.name() + " " + PromptText.number(each.amount()))
                        .collect(joining(", ", "[", "] "));
    }

    private static String quest(Game game, Overview.Quest quest) {
        Overview.Step next = quest.next();
        String head = PromptText.pad("Quest", 11) + quest.name();
        if (next == null) {
            return head + ": done\n";
        }
        return head + ", step " + (quest.stepsDone() + 1) + " of " + quest.steps() + "\n" + beneath(quest.description())
                + beneath("Next: " + next.name()
                        + (next.locationId() == null
                                ? ""
                                : " [" + next.handle() + "] in " + new Bearings(game).named(next.locationId())))
                + beneath(
                        quest.brings().isEmpty()
                                ? ""
                                : game.overview().holdings().stream()
                                        .filter(each -> quest.brings().contains(each.id()))
                                        .map(Overview.Holding::name)
                                        .collect(joining(", ", "Brings: ", "")));
    }

    private static String beneath(String line) {
        return line.isEmpty() ? "" : PromptText.row("", List.of(line));
    }

    static String map(Game game) {
        Bearings bearings = new Bearings(game);
        StringBuilder text = new StringBuilder();
        for (KnownLocation each : game.knownLocations()) {
            Named shown = each.derivedClass();
            List<String> notes = new ArrayList<>();
            if (each.controlState() != ControlState.UNCLAIMED) {
                notes.add(each.controlState().toString());
            } else if (each.ownerId() != null) {
                notes.add("held by " + each.ownerId());
            }
            ImmutableMap.of("Feature", each.features(), "clue", each.hints(), "threat", each.threats())
                    .forEach((noun, count) -> {
                        if (count > 0) {
                            notes.add(Numbers.count(count, noun));
                        }
                    });
            text.append(((each.locationId().equals(game.here()) ? "> " : "  ")
                                    + PromptText.pad(each.locationId(), 8)
                                    + PromptText.pad(each.name(), 18)
                                    + PromptText.pad(bearings.of(each.locationId()), 11)
                                    + PromptText.pad(shown == null ? each.kind().toString() : shown.name(), 18)
                                    + PromptText.pad(each.knowledgeState(), 11)
                                    + String.join(", ", notes))
                            .stripTrailing())
                    .append('\n');
        }
        return text.toString();
    }

    static String route(Game game, String heading, String to, Route.Preference preference) {
        Route route = game.route(to, preference);
        return PromptText.row(
                        heading,
                        route.locationIds(),
                        id -> requireNonNull(game.dossier(id).name()))
                + PromptText.row(
                        "",
                        List.of(
                                Math.round(route.distanceMetres() / 1000) + " km",
                                Numbers.count(route.ticks(), "tick"),
                                "least safety " + PromptText.number(route.leastSafety())))
                + route.blockers().stream()
                        .map(blocker -> PromptText.row("", List.of("x " + blocker.text())))
                        .collect(joining());
    }
}
