package dev.landwright.player;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import dev.landwright.Game;
import dev.landwright.dossier.KnownLocation;
import dev.landwright.dossier.LocationDossier;
import dev.landwright.dossier.Named;
import dev.landwright.dossier.Overview;
import dev.landwright.language.TextKind;
import dev.landwright.language.text.Translation;
import dev.landwright.pack.play.ControlState;
import dev.landwright.play.Route;
import dev.landwright.wording.Numbers;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** The character, the known map and routes, as a terminal shows them. */
public record GameText(Translation words) {
    /** How the auto player's game came out. */
    public String outcome(AutoPlayer.Result result, AutoPlayer.Until until) {
        Overview end = result.game().overview();
        String moves = words.count(result.steps().size(), "{count} move", "{count} moves");
        if (until == AutoPlayer.Until.FOUNDING && result.game().founded()) {
            return result.steps().isEmpty()
                    ? words.say(
                            "The Core already stands in {place}, and there can be no second.",
                            String.valueOf(end.coreLocationId()))
                    : words.say("Founded after {moves}, at tick {tick}.", moves, end.tick());
        }
        String blockers = result.stuckOn().stream()
                .map(blocker -> "\n  " + blocker.text())
                .collect(joining());
        if (end.ending() == null) {
            return words.say("Gave up after {moves}, at tick {tick}.", moves, end.tick()) + " "
                    + (blockers.isEmpty()
                            ? words.say("No way on came to light.")
                            : words.say("The next step is blocked:") + blockers);
        }
        if (result.steps().isEmpty()) {
            return words.say("The game is over already: {ending}.", end.ending().name());
        }
        return (result.won()
                        ? words.say("Won after {moves}, at tick {tick}.", moves, end.tick())
                        : words.say("Lost after {moves}, at tick {tick}.", moves, end.tick()))
                + (until == AutoPlayer.Until.FOUNDING && !blockers.isEmpty()
                        ? " " + words.say("The founding was blocked:") + blockers
                        : "");
    }

    String character(Game game) {
        Overview overview = game.overview();
        Map<String, List<String>> groups = new TreeMap<>();
        overview.holdings().stream()
                .filter(each -> each.amount() != 0)
                .forEach(each -> groups.computeIfAbsent(each.group(), key -> new ArrayList<>())
                        .add(each.name() + " " + Numbers.text(each.amount())));
        Bearings bearings = new Bearings(game);
        return words.say("Tick {tick}.", overview.tick())
                + (overview.coreLocationId() == null
                        ? ""
                        : " " + words.say("The Core stands in {place}.", bearings.named(overview.coreLocationId())))
                + "\n"
                + PromptText.row(
                        words.say("Party"),
                        overview.characters().size() > 1 ? overview.characters() : List.of(),
                        each -> each.characterId().equals(overview.characterId())
                                ? words.say("{character} (you)", each.characterId())
                                : words.say(
                                        "{character} in {place}",
                                        each.characterId(),
                                        bearings.named(each.locationId())))
                + groups.entrySet().stream()
                        .map(group ->
                                PromptText.row(words.shown(TextKind.HOLDING_GROUP, group.getKey()), group.getValue()))
                        .collect(joining())
                + aims(game);
    }

    /** The quests, and the ways to win and to lose or else how the game ended. */
    String aims(Game game) {
        Overview overview = game.overview();
        Overview.Ending ending = overview.ending();
        return overview.quests().stream().map(quest -> quest(game, quest)).collect(joining())
                + (ending != null
                        ? over(ending)
                        : overview.goals().stream()
                                .sorted(Comparator.comparing(goal -> !goal.won()))
                                .map(goal -> PromptText.pad(goal.won() ? words.say("Victory") : words.say("Defeat"), 11)
                                        + goal.name()
                                        + (goal.terms().isEmpty()
                                                ? ""
                                                : goal.terms().stream()
                                                        .map(term -> term.name() + " " + term.comparison() + " "
                                                                + Numbers.text(term.amount()))
                                                        .collect(joining(", ", " (", ")")))
                                        + "\n" + beneath(goal.description()))
                                .collect(joining()));
    }

    /** What can be done there, or that the game is over. */
    String choices(Game game, LocationDossier dossier) {
        Overview.Ending ending = game.overview().ending();
        return ending == null ? new ActivityText(words).list(dossier, false) : over(ending);
    }

    private String over(Overview.Ending ending) {
        return (ending.won()
                        ? words.say("The game is over, in victory: {ending}.", ending.name())
                        : words.say("The game is over, in defeat: {ending}.", ending.name()))
                + " " + words.say("\"undo\" takes a move back.") + "\n";
    }

    /** The holdings that a defeat hangs on, for the prompt to keep in view. */
    String vitals(Overview overview) {
        List<String> vital = overview.goals().stream()
                .filter(goal -> !goal.won())
                .flatMap(goal -> goal.terms().stream())
                .map(Overview.Term::holding)
                .toList();
        return vital.isEmpty()
                ? ""
                : overview.holdings().stream()
                        .filter(each -> vital.contains(each.id()))
                        .map(each -> each.name() + " " + Numbers.text(each.amount()))
                        .collect(joining(", ", "[", "] "));
    }

    private String quest(Game game, Overview.Quest quest) {
        Overview.Step next = quest.next();
        String head = PromptText.pad(words.say("Quest"), 11) + quest.name();
        if (next == null) {
            return head + ": " + words.say("done") + "\n";
        }
        return head + ", " + words.say("step {step} of {steps}", quest.stepsDone() + 1, quest.steps()) + "\n"
                + beneath(quest.description())
                + beneath(
                        next.locationId() == null
                                ? words.say("Next: {activity}", next.name())
                                : words.say(
                                        "Next: {activity} [{handle}] in {place}",
                                        next.name(),
                                        String.valueOf(next.handle()),
                                        new Bearings(game).named(next.locationId())))
                + beneath(
                        quest.brings().isEmpty()
                                ? ""
                                : game.overview().holdings().stream()
                                        .filter(each -> quest.brings().contains(each.id()))
                                        .map(Overview.Holding::name)
                                        .collect(joining(", ", words.say("Brings") + ": ", "")));
    }

    private String beneath(String line) {
        return line.isEmpty() ? "" : PromptText.row("", List.of(line));
    }

    String map(Game game) {
        Bearings bearings = new Bearings(game);
        StringBuilder text = new StringBuilder();
        for (KnownLocation each : game.knownLocations()) {
            Named shown = each.derivedClass();
            List<String> notes = new ArrayList<>();
            if (each.controlState() != ControlState.UNCLAIMED) {
                notes.add(words.shown(TextKind.STATE, each.controlState()));
            } else if (each.ownerId() != null) {
                notes.add(words.say("held by {faction}", each.ownerId()));
            }
            notes.add(each.features() == 0 ? "" : words.count(each.features(), "{count} Feature", "{count} Features"));
            notes.add(each.hints() == 0 ? "" : words.count(each.hints(), "{count} clue", "{count} clues"));
            notes.add(each.threats() == 0 ? "" : words.count(each.threats(), "{count} threat", "{count} threats"));
            notes.removeIf(String::isEmpty);
            text.append(((each.locationId().equals(game.here()) ? "> " : "  ")
                                    + PromptText.pad(each.locationId(), 8)
                                    + PromptText.pad(each.name(), 18)
                                    + PromptText.pad(bearings.of(each.locationId()), 11)
                                    + PromptText.pad(
                                            shown == null
                                                    ? words.shown(TextKind.LOCATION_KIND, each.kind())
                                                    : shown.name(),
                                            18)
                                    + PromptText.pad(words.shown(TextKind.STATE, each.knowledgeState()), 11)
                                    + String.join(", ", notes))
                            .stripTrailing())
                    .append('\n');
        }
        return text.toString();
    }

    String route(Game game, String heading, String to, Route.Preference preference) {
        Route route = game.route(to, preference);
        return PromptText.row(
                        heading,
                        route.locationIds(),
                        id -> requireNonNull(game.dossier(id).name()))
                + PromptText.row(
                        "",
                        List.of(
                                Math.round(route.distanceMetres() / 1000) + " km",
                                PromptText.ticks(route.ticks(), words),
                                words.say("least safety {value}", PromptText.number(route.leastSafety()))))
                + route.blockers().stream()
                        .map(blocker -> PromptText.row("", List.of("x " + blocker.text())))
                        .collect(joining());
    }
}
