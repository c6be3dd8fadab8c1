package dev.landwright.player;

import dev.landwright.Game;
import dev.landwright.Move;
import dev.landwright.dossier.Activity;
import dev.landwright.dossier.KnownLocation;
import dev.landwright.dossier.Overview;
import dev.landwright.pack.play.ActivitySource;
import dev.landwright.pack.play.Stage;
import dev.landwright.play.Blocker;
import dev.landwright.play.Event;
import dev.landwright.play.Route;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Tries to found the Core, seeing only what a player sees and knowing no id of the pack's. It works backwards from the
 * next step of the founding to something that it can do now, and explores when it knows of no such step.
 */
public final class AutoPlayer {
    private static final int MOST_MOVES = 2000;
    /** A search makes ever more land known, so each of its moves costs more than the last. */
    private static final int MOST_MOVES_OF_SEARCH = 200;

    private static final int MOST_TICKS = 100_000;
    private static final int DEEPEST_PLAN = 5;

    /** A move that was made, with what it is called. */
    public record MoveMade(String name, List<Event> events) {}

    /** {@code stuckOn} is why the next step of the founding could not be taken; empty if it was founded, or none was found. */
    public record Result(Game game, List<MoveMade> steps, List<Blocker> stuckOn) {}

    private record Choice(String name, Supplier<Move> move) {}

    private final Game game;
    private final Map<String, Double> held;
    private final List<Activity> known;
    /** The least depth at which each aim was tried, or aims that lead to each other would be tried in every order. */
    private final IdentityHashMap<Activity, Integer> tried = new IdentityHashMap<>();

    private final Map<String, Route> routes = new HashMap<>();

    private AutoPlayer(Game game) {
        this.game = game;
        held = game.overview().holdings().stream()
                .collect(Collectors.toMap(Overview.Holding::id, Overview.Holding::amount));
        known = Stream.concat(
                        Stream.of(game.here()), game.knownLocations().stream().map(KnownLocation::locationId))
                .distinct()
                .flatMap(id -> game.activities(id).stream())
                .toList();
    }

    public static Result play(Game from) {
        List<MoveMade> steps = new ArrayList<>();
        long lastTick = from.overview().tick() + MOST_TICKS;
        int searched = 0;
        AutoPlayer player = new AutoPlayer(from);
        while (!player.game.founded()
                && steps.size() < MOST_MOVES
                && player.game.overview().tick() < lastTick) {
            if (player.nextStep().isEmpty() && ++searched > MOST_MOVES_OF_SEARCH) {
                break;
            }
            Choice choice = player.choose();
            Move move = choice.move().get().andWait();
            steps.add(new MoveMade(choice.name(), move.events()));
            player = new AutoPlayer(move.game());
        }
        return new Result(
                player.game, steps, player.nextStep().map(Activity::blockers).orElse(List.of()));
    }

    private Optional<Activity> nextStep() {
        return known.stream()
                .filter(each -> each.foundingStep() > 0)
                .min(Comparator.comparingInt(Activity::foundingStep));
    }

    private Choice choose() {
        Stream<Activity> aims = nextStep()
                .map(Stream::of)
                .orElseGet(() ->
                        known.stream().filter(AutoPlayer::uncovers).sorted(Comparator.comparingInt(this::reluctance)));
        return first(aims, 0).orElseGet(() -> new Choice("Wait", () -> game.advance(1)));
    }

    /** Clues first, then what is near; searching the same land again comes last. */
    private int reluctance(Activity activity) {
        boolean clue = !activity.handle().isEmpty()
                && brings(activity, Activity.Outcome.Kind.STAGE, Stage.DISCOVERED.toString());
        return (clue ? 0 : activity.repeatable() ? 4 : 2)
                + (activity.locationId().equals(game.here()) ? 0 : 1);
    }

    private Optional<Choice> first(Stream<Activity> aims, int depth) {
        return depth > DEEPEST_PLAN
                ? Optional.empty()
                : aims.map(aim -> pursue(aim, depth)).flatMap(Optional::stream).findFirst();
    }

    private Optional<Choice> pursue(Activity aim, int depth) {
        if (tried.getOrDefault(aim, Integer.MAX_VALUE) <= depth) {
            return Optional.empty();
        }
        tried.put(aim, depth);
        if (aim.available()) {
            return Optional.of(new Choice(aim.name(), () -> game.perform(aim)));
        }
        Optional<Activity.Amount> lacking = Stream.concat(aim.costs().stream(), aim.needs().stream())
                .filter(amount -> held.getOrDefault(amount.holding(), 0.0) < amount.amount())
                .findFirst();
        if (lacking.isPresent()) {
            String holding = lacking.get().holding();
            List<Activity> sources = known.stream()
                    .filter(each -> brings(each, Activity.Outcome.Kind.REWARD, holding))
                    .toList();
            List<Activity> here = sources.stream()
                    .filter(each -> each.locationId().equals(game.here()))
                    .toList();
            return first(
                    (here.isEmpty() ? sources : here).stream().sorted(Comparator.comparing(each -> !each.available())),
                    depth + 1);
        }
        if (!aim.locationId().equals(game.here())) {
            Route route = routes.computeIfAbsent(aim.locationId(), id -> game.route(id, Route.Preference.SAFEST));
            return route.blockers().isEmpty()
                    ? Optional.of(new Choice("Travel", () -> game.travel(aim.locationId(), Route.Preference.SAFEST)))
                    : Optional.empty();
        }
        return first(
                known.stream()
                        .filter(each -> each.locationId().equals(aim.locationId())
                                && !each.equals(aim)
                                && mightUnblock(each, aim)),
                depth + 1);
    }

    private static boolean mightUnblock(Activity means, Activity aim) {
        if (means.repeatable()
                || means.foundingStep() > 0
                || means.outcomes().stream().anyMatch(outcome -> outcome.kind() == Activity.Outcome.Kind.CONTROL)) {
            return false;
        }
        return means.source() == ActivitySource.THREAT
                || aim.blockers().stream()
                        .anyMatch(blocker -> !blocker.needed().isEmpty()
                                && (brings(means, Activity.Outcome.Kind.KNOWLEDGE, blocker.needed())
                                        || (means.handle().equals(aim.handle())
                                                && brings(means, Activity.Outcome.Kind.STAGE, blocker.needed()))));
    }

    private static boolean uncovers(Activity activity) {
        return brings(activity, Activity.Outcome.Kind.STAGE, Stage.DISCOVERED.toString())
                || activity.outcomes().stream()
                        .anyMatch(outcome -> outcome.kind() == Activity.Outcome.Kind.KNOWLEDGE
                                || outcome.kind() == Activity.Outcome.Kind.SEARCH);
    }

    private static boolean brings(Activity activity, Activity.Outcome.Kind kind, String id) {
        return activity.outcomes().stream()
                .anyMatch(outcome -> outcome.kind() == kind && outcome.id().equals(id));
    }
}
