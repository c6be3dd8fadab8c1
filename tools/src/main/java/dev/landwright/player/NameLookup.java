package dev.landwright.player;

import static java.util.stream.Collectors.joining;

import com.google.common.primitives.Ints;
import dev.landwright.Game;
import dev.landwright.dossier.Activity;
import dev.landwright.dossier.KnownLocation;
import dev.landwright.dossier.Overview;
import dev.landwright.pack.catalog.play.EngineBlocker;
import dev.landwright.play.Blocker;
import dev.landwright.problem.ProblemException;
import dev.landwright.wording.Suggestions;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Finds the place or activity that typed words mean, among those that the player knows. */
record NameLookup(Game game, String viewed) {
    /** What may follow the given first word, or the commands if there is none yet. */
    List<String> completions(String first) {
        Stream<String> places = game.knownLocations().stream().map(KnownLocation::name);
        return switch (first.toLowerCase(Locale.ROOT)) {
            case "" -> Order.words();
            case "go", "hurry", "route" -> places.toList();
            case "look" ->
                Stream.concat(places, game.dossier(viewed).visibleFeatureIds().stream())
                        .toList();
            case "do", "why" ->
                game.activities(viewed).stream()
                        .map(Activity::activityId)
                        .distinct()
                        .toList();
            case "as" -> List.copyOf(game.playthrough().characters().keySet());
            case "auto" -> List.of(AutoPlayer.Until.ENDING.toString());
            case "give" ->
                game.overview().holdings().stream().map(Overview.Holding::id).toList();
            default -> List.of();
        };
    }

    Order order(String typed) {
        return Order.named(typed).orElseThrow(() -> new ProblemException(noSuchCommand(typed)));
    }

    private String noSuchCommand(String typed) {
        return completions("do").stream()
                .filter(typed::equalsIgnoreCase)
                .findFirst()
                .map(id -> id + " is an activity. Write it as: do " + id)
                .orElseGet(() -> Suggestions.noSuch("command", typed, Order.words()) + " \"help\" lists them.");
    }

    String place(Order order, String typed) {
        if (typed.isEmpty()) {
            throw order.misused();
        }
        List<KnownLocation> known = game.knownLocations();
        List<String> ids = known.stream()
                .filter(each ->
                        each.name().equalsIgnoreCase(typed) || each.locationId().equalsIgnoreCase(typed))
                .map(KnownLocation::locationId)
                .toList();
        if (ids.size() != 1) {
            throw new ProblemException(
                    ids.isEmpty()
                            ? "You know no place \"" + typed + "\"."
                                    + Suggestions.hint(
                                            typed,
                                            known.stream()
                                                    .map(KnownLocation::name)
                                                    .toList())
                            : "Several places are called \"" + typed + "\". Give one of their ids: "
                                    + String.join(", ", ids) + ".");
        }
        return ids.get(0);
    }

    Activity activity(Order order, String typed) {
        List<Activity> all = game.dossier(viewed).allActivities();
        Integer number = Ints.tryParse(typed);
        List<Activity> meant = IntStream.range(0, all.size())
                .filter(i -> number != null
                        ? number == i + 1
                        : Stream.of(
                                        all.get(i).activityId(),
                                        all.get(i).activityId() + " "
                                                + all.get(i).handle(),
                                        all.get(i).name())
                                .anyMatch(typed::equalsIgnoreCase))
                .mapToObj(all::get)
                .toList();
        if (meant.size() == 1) {
            return meant.get(0);
        }
        if (typed.isEmpty()) {
            throw order.misused();
        }
        Blocker refusal =
                game.perform(viewed, typed, "").blockers().stream().findFirst().orElse(null);
        if (refusal != null && refusal.code().equals(EngineBlocker.ALREADY_FOUNDED.toString())) {
            throw new ProblemException(refusal.text());
        }
        throw new ProblemException(
                meant.isEmpty()
                        ? "There is no activity \"" + typed + "\" here."
                                + (number != null
                                        ? " The last is " + all.size() + "."
                                        : Suggestions.hint(typed, completions("do")))
                        : "Say on which Feature: "
                                + meant.stream()
                                        .map(each -> each.activityId() + " " + each.handle())
                                        .collect(joining(", "))
                                + ".");
    }
}
