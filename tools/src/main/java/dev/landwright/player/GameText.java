package dev.landwright.player;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import com.google.common.collect.ImmutableMap;
import dev.landwright.Game;
import dev.landwright.dossier.KnownLocation;
import dev.landwright.dossier.Named;
import dev.landwright.dossier.Overview;
import dev.landwright.pack.play.ControlState;
import dev.landwright.play.Route;
import dev.landwright.wording.Numbers;
import java.util.ArrayList;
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
        if (end.ending() != null) {
            return result.steps().isEmpty() ? "The game is over already: " + end.ending().name() + "." : (result.won() ? "Won" : "Lost") + after;
        }
        return "Gave up" + after
                + (result.stuckOn().isEmpty() ? " No way on came to light." : " The next step is blocked:")
                + result.stuckOn().stream().map(blocker -> "\n  " + blocker.text()).collect(joining());
    }

    static String character(Overview overview) {
        Map<String, List<String>> groups = new TreeMap<>();
        overview.holdings().stream()
                .filter(each -> each.amount() != 0)
                .forEach(each -> groups.computeIfAbsent(each.group(), key -> new ArrayList<>())
                        .add(each.name() + " " + PromptText.number(each.amount())));
        return "Tick " + overview.tick() + ". "
                + (overview.coreLocationId() == null
                        ? "No Core is founded yet."
                        : "The Core stands in " + overview.coreLocationId() + ".")
                + "\n"
                + groups.entrySet().stream()
                        .map(group -> PromptText.row(group.getKey(), group.getValue()))
                        .collect(joining())
                + overview.quests().stream().map(GameText::quest).collect(joining())
                + (overview.ending() != null
                        ? PromptText.row("Over", List.of(overview.ending().name()))
                        : overview.goals().stream()
                                .map(goal -> PromptText.row(
                                        goal.won() ? "To win" : "To lose",
                                        List.of(goal.description().isEmpty() ? goal.name() : goal.description())))
                                .collect(joining()));
    }

    private static String quest(Overview.Quest quest) {
        Overview.Step next = quest.next();
        return PromptText.row(
                "Quest",
                List.of(quest.name() + ": "
                        + (next == null
                                ? "done"
                                : "step " + (quest.stepsDone() + 1) + " of " + quest.steps() + ", " + next.name()
                                        + (next.handle() == null
                                                ? ""
                                                : " [" + next.handle() + " in " + next.locationId() + "]"))));
    }

    static String map(List<KnownLocation> locations, String here) {
        StringBuilder text = new StringBuilder();
        for (KnownLocation each : locations) {
            Named shown = each.derivedClass();
            List<String> notes = new ArrayList<>();
            if (each.controlState() != ControlState.UNCLAIMED) {
                notes.add(each.controlState().toString());
            }
            ImmutableMap.of("Feature", each.features(), "clue", each.hints(), "threat", each.threats())
                    .forEach((noun, count) -> {
                        if (count > 0) {
                            notes.add(Numbers.count(count, noun));
                        }
                    });
            text.append(((each.locationId().equals(here) ? "> " : "  ")
                                    + PromptText.pad(each.locationId(), 8)
                                    + PromptText.pad(each.name(), 18)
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
