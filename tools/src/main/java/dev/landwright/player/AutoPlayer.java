package dev.landwright.player;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.HashMultiset;
import com.google.common.collect.Multiset;
import dev.landwright.Game;
import dev.landwright.Move;
import dev.landwright.dossier.Activity;
import dev.landwright.dossier.LocationDossier;
import dev.landwright.dossier.Overview;
import dev.landwright.language.TextKind;
import dev.landwright.language.text.Translation;
import dev.landwright.play.Blocker;
import dev.landwright.play.Event;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Plays a game, seeing only what a player sees and knowing no id of the pack's. Before each move it takes the most pressing
 * of its {@link Aims} that the {@link Planner} finds a way to.
 */
public final class AutoPlayer {
    private static final int MOST_MOVES = 2000;
    private static final int MOST_MOVES_OF_SEARCH = 400;
    private static final int MOST_TICKS = 100_000;
    /** The ticks that it gives to something that it does not need. */
    private static final int DETOUR = 15;

    /** Where it stops, if the game has not ended before. */
    public enum Until {
        FOUNDING,
        ENDING;

        @Override
        public String toString() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    /** A move that was made, with what it is called and the tick at which it was over. */
    public record MoveMade(String name, long tick, List<Event> events) {}

    /**
     * The game as it was left, and how it got there.
     *
     * @param stuckOn what blocks the next step of each quest, as far as those steps have come to light; if the
     *     game ended, what did so a move before
     * @param offered the ids of the activities that it saw listed
     * @param asked the ids of the holdings that its attempts cost or needed
     */
    public record Result(
            Game game, List<MoveMade> steps, List<Blocker> stuckOn, Set<String> offered, Set<String> asked) {
        public boolean won() {
            Overview.Ending ending = game.overview().ending();
            return ending != null && ending.won();
        }
    }

    private final Policy policy;
    private final Until until;
    private final Atlas atlas = new Atlas();
    private final Experience experience;
    private final Aims aims;
    private final List<MoveMade> steps = new ArrayList<>();
    private final Set<String> asked = new TreeSet<>();
    private Game game;
    /** The last moment before any ending, after which all is blocked alike. */
    private Game open;

    private int searched;
    private boolean searching;
    /** The Locations entered since the last attempt. One that is entered twice shows that it is torn between two aims. */
    private final Multiset<String> entered = HashMultiset.create();
    /** What it then keeps to, until it has made an attempt. */
    private @Nullable Activity errand;

    private AutoPlayer(Game game, Policy policy, Until until) {
        this.game = game;
        open = game;
        this.policy = policy;
        this.until = until;
        experience = new Experience(game.overview());
        aims = new Aims(experience, policy);
    }

    /** Plays with care until the Core is founded. */
    public static Result play(Game from) {
        return play(from, Policy.CAREFUL, Until.FOUNDING);
    }

    /** It reads the pack's own words, so that it plays alike in every language, and reports in the game's. */
    public static Result play(Game from, Policy policy, Until until) {
        Translation words = Translation.of(from.language());
        if (words.tag().isEmpty()) {
            return new AutoPlayer(from, policy, until).play();
        }
        String faction = from.overview().factionId();
        Result plain = play(from.in("", faction), policy, until);
        return new Result(
                plain.game().in(words.tag(), faction),
                plain.steps().stream()
                        .map(step -> new MoveMade(
                                words.text(TextKind.ACTIVITY, step.name()),
                                step.tick(),
                                words.translate(step.events())))
                        .toList(),
                words.translate(plain.stuckOn()),
                plain.offered(),
                plain.asked());
    }

    private Result play() {
        long lastTick = game.overview().tick() + MOST_TICKS;
        while (game.overview().ending() == null
                && !(until == Until.FOUNDING && game.founded())
                && steps.size() < MOST_MOVES
                && searched < MOST_MOVES_OF_SEARCH
                && game.overview().tick() < lastTick) {
            atlas.catchUp(game);
            experience.noteCures(atlas.page(game.here()).activities());
            move();
        }
        return new Result(game, List.copyOf(steps), stuckOn(), atlas.offered(), asked);
    }

    private void move() {
        Set<String> reread = new HashSet<>();
        Plan.Act act = choose();
        // What it remembers of another Location may be out of date.
        while (!act.locationId().isEmpty() && !act.locationId().equals(game.here()) && reread.add(act.locationId())) {
            LocationDossier remembered = atlas.page(act.locationId()).dossier();
            if (!atlas.read(game, act.locationId()).dossier().equals(remembered)) {
                act = choose();
            }
        }
        act = scoutFirst(act);
        Move move = act.move().apply(game);
        if (move.refused()) {
            searching = true;
            act = requireNonNull(Plan.waiting(1).first());
            move = act.move().apply(game);
        }
        Stream.ofNullable(act.activity())
                .flatMap(done -> Stream.concat(done.costs().stream(), done.needs().stream()))
                .forEach(amount -> asked.add(amount.holding()));
        Move waited = move.game().advance(move.ticks());
        game = waited.game();
        open = game.overview().ending() == null ? game : open;
        boolean onlyWaited = act.locationId().isEmpty();
        long tick = game.overview().tick();
        experience.note(
                onlyWaited ? List.of() : move.events(),
                onlyWaited ? move.events() : waited.events(),
                tick,
                game.here());
        steps.add(new MoveMade(
                act.name(),
                tick,
                Stream.concat(move.events().stream(), waited.events().stream()).toList()));
        if (act.activity() != null) {
            entered.clear();
            errand = null;
        } else if (!onlyWaited) {
            entered.add(game.here());
        }
        searched += searching ? 1 : 0;
        if (move.events().stream().anyMatch(Event.ChainAdvanced.class::isInstance)) {
            searched = 0;
        }
    }

    private Plan.Act scoutFirst(Plan.Act act) {
        if (!policy.takesCare() || act.activity() != null || act.locationId().isEmpty()) {
            return act;
        }
        Planner planner = new Planner(game, atlas, experience, policy);
        return atlas.page(act.locationId()).activities().stream()
                .filter(each -> Planner.teachesOfLand(each)
                        && each.blockers().stream()
                                .allMatch(blocker -> planner.lacked(blocker).isPresent()))
                .map(each -> each.available() ? Optional.of(Plan.attempt(each, 0)) : planner.finish(each))
                .flatMap(Optional::stream)
                .flatMap(plan -> Stream.ofNullable(plan.first()))
                .findFirst()
                .orElse(act);
    }

    private Plan.Act choose() {
        if (policy == Policy.IDLE) {
            searching = true;
            return requireNonNull(Plan.IDLING.first());
        }
        Planner planner = new Planner(game, atlas, experience, policy);
        Optional<Plan> aimed = Optional.ofNullable(errand)
                .flatMap(kept -> planner.any(atlas.page(kept.locationId()).activities().stream()
                        .filter(each -> each.activityId().equals(kept.activityId())
                                && each.handle().equals(kept.handle()))))
                .or(() -> aims.upkeep(planner))
                .or(() -> Aims.founding(planner))
                .or(() -> until == Until.ENDING ? towardsAnEnding(planner) : Optional.empty())
                .or(() -> Aims.quests(planner, Double.POSITIVE_INFINITY));
        searching = aimed.isEmpty();
        Plan plan = aimed.or(() -> aims.search(planner)).orElse(Plan.IDLING);
        errand = entered.count(game.here()) > 1 ? plan.errand() : errand;
        return requireNonNull(plan.first());
    }

    private Optional<Plan> towardsAnEnding(Planner planner) {
        return Aims.quests(planner, DETOUR)
                .or(() -> policy == Policy.CURIOUS && steps.size() < MOST_MOVES / 4
                        ? aims.novelty(planner, DETOUR)
                        : Optional.empty())
                .or(() -> Aims.victory(planner));
    }

    private List<Blocker> stuckOn() {
        return open.overview().quests().stream()
                .flatMap(quest -> Stream.ofNullable(quest.next()))
                .flatMap(step -> Stream.ofNullable(step.locationId())
                        .flatMap(place -> open.activities(place).stream())
                        .filter(each -> each.activityId().equals(step.activityId())))
                .flatMap(each -> each.blockers().stream())
                .toList();
    }
}
