package dev.landwright.play.moves;

import static java.util.Objects.requireNonNull;

import com.google.common.base.Suppliers;
import com.google.common.collect.ImmutableSortedMap;
import com.google.common.collect.Maps;
import com.google.common.collect.Sets;
import dev.landwright.expression.Formula;
import dev.landwright.facts.Facts;
import dev.landwright.facts.matched.Place;
import dev.landwright.location.Cell;
import dev.landwright.pack.catalog.play.FeaturePlay;
import dev.landwright.pack.catalog.play.Knowledge;
import dev.landwright.pack.catalog.play.PlayCatalog;
import dev.landwright.pack.play.ControlState;
import dev.landwright.pack.play.Stage;
import dev.landwright.play.Blocker;
import dev.landwright.play.Opening;
import dev.landwright.play.Playthrough;
import dev.landwright.play.Route;
import dev.landwright.play.state.Actor;
import dev.landwright.play.state.Core;
import dev.landwright.play.state.Faction;
import dev.landwright.play.state.FeatureInPlay;
import dev.landwright.play.state.Hold;
import dev.landwright.play.state.LocationTruth;
import dev.landwright.play.state.LocationView;
import dev.landwright.play.state.Snapshot;
import dev.landwright.problem.ProblemException;
import dev.landwright.wording.Known;
import dev.landwright.world.World;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.pcollections.TreePMap;

/** One moment of a game, with nothing concealed. Immutable and thread-safe. Locations go by their index in the world. */
public final class GameState implements Playthrough {
    /** The most that one call may advance the clock by. */
    public static final int MOST_TICKS = 10_000;

    private final long tick;
    private final Outlook outlook;
    private final Actor actor;
    private final CurrentFacts current;
    private final double[] holdings;
    private final Supplier<Realm> realm = Suppliers.memoize(() -> new Realm(this));

    GameState(long tick, Outlook outlook, Actor actor, CurrentFacts current) {
        this.tick = tick;
        this.outlook = outlook;
        this.actor = actor;
        this.current = current;
        Playbook book = outlook.indexed().book();
        holdings = book.holdingTable().names().stream()
                .mapToDouble(id -> outlook.faction()
                        .holdings()
                        .getOrDefault(
                                id,
                                requireNonNull(book.play().holdings().get(id)).start()))
                .toArray();
    }

    /** Throws a {@link ProblemException} if the opening names what does not exist, or there is nowhere to begin. */
    public static GameState begin(IndexedWorld indexed, Opening opening) {
        return new Beginning(indexed, opening).play();
    }

    /** The snapshot must be of this land's world. */
    public static GameState resume(IndexedWorld indexed, Snapshot snapshot) {
        WorldTruth truth = WorldTruth.of(indexed);
        Faction faction = new Faction(snapshot.holdings(), snapshot.core(), TreePMap.<Integer, LocationView>empty());
        Map<String, Set<Integer>> shifted = new HashMap<>();
        for (Map.Entry<String, LocationTruth> location : snapshot.truths().entrySet()) {
            int index = indexed.topology().indexOf(location.getKey());
            truth = truth.with(index, location.getValue());
            faction = faction.with(index, requireNonNull(snapshot.views().get(location.getKey())));
            for (String fact : location.getValue().shifts().keySet()) {
                shifted.computeIfAbsent(fact, key -> new HashSet<>()).add(index);
            }
        }
        return new GameState(
                snapshot.tick(),
                new Outlook(truth, faction),
                snapshot.actor(),
                new CurrentFacts(indexed).following(truth::get, shifted));
    }

    public Snapshot snapshot() {
        Faction faction = outlook.faction();
        Map<String, Integer> touched = Maps.uniqueIndex(
                new TreeSet<>(Sets.union(
                        outlook.truth().touched().keySet(), faction.views().keySet())),
                index -> cell(index).id());
        return new Snapshot(
                tick,
                Maps.transformValues(touched, this::truth),
                faction.holdings(),
                faction.core(),
                Maps.transformValues(touched, this::view),
                actor);
    }

    public IndexedWorld indexed() {
        return outlook.indexed();
    }

    /** The engine makes every playthrough, and makes it of this class. */
    public static GameState of(Playthrough game) {
        return (GameState) game;
    }

    @Override
    public World world() {
        return indexed().world();
    }

    @Override
    public Facts facts(String locationId) {
        return facts(indexed().topology().indexOf(locationId));
    }

    @Override
    public Map<String, Stage> features(String locationId) {
        return features(indexed().topology().indexOf(locationId)).stream()
                .collect(ImmutableSortedMap.toImmutableSortedMap(
                        Comparator.naturalOrder(),
                        FeatureInPlay::id,
                        each -> each.axes().stage()));
    }

    public Playbook book() {
        return indexed().book();
    }

    @Override
    public long tick() {
        return tick;
    }

    public Actor actor() {
        return actor;
    }

    public int actorIndex() {
        return indexed().topology().indexOf(actor.locationId());
    }

    /** The holding must be one of the pack's. */
    public double holding(String id) {
        return holdings[book().holdingTable().indexOf(id)];
    }

    public Optional<Core> core() {
        return Optional.ofNullable(outlook.faction().core());
    }

    public Cell cell(int index) {
        return indexed().topology().cell(index);
    }

    public LocationTruth truth(int index) {
        return outlook.truth().get(index);
    }

    public Hold hold(int index) {
        return truth(index).hold();
    }

    public Knowledge knowledge(int index) {
        return outlook.knowledge(index);
    }

    public LocationView view(int index) {
        return outlook.view(index);
    }

    /** Hidden ones too, but none whose template the pack has lost. */
    public List<FeatureInPlay> features(int index) {
        return outlook.features(index);
    }

    /** The Features that the player has noticed, in the order in which they did. */
    public List<FeatureInPlay> noticed(int index) {
        return features(index).stream()
                .filter(FeatureInPlay::noticed)
                .sorted(Comparator.comparingInt(
                                (FeatureInPlay each) -> each.handle().length())
                        .thenComparing(FeatureInPlay::handle))
                .toList();
    }

    public Facts facts(int index) {
        return current.facts(index);
    }

    /** Its facts with the classes and tags that follow from them now. */
    public Place place(int index) {
        return current.place(index);
    }

    /** The Locations that are at least Sighted, in the world's order. */
    public List<Integer> sighted() {
        return outlook.faction().views().keySet().stream()
                .filter(index -> view(index).seen())
                .toList();
    }

    /** Whether the player knows one fact of a Location. */
    public boolean knows(int index, String fact) {
        LocationView view = view(index);
        return book().knownAt(fact).filter(knowledge(index)::atLeast).isPresent()
                || view.revealed().contains(fact)
                || truth(index).features().stream().anyMatch(feature -> reveals(view.of(feature), fact));
    }

    private boolean reveals(FeatureInPlay feature, String fact) {
        FeaturePlay own = feature.known() ? book().playOf(feature) : null;
        return own != null
                && own.reveals().entrySet().stream()
                        .anyMatch(from -> feature.axes().stage().compareTo(from.getKey()) >= 0
                                && from.getValue().contains(fact));
    }

    public ControlState control(int index) {
        Hold hold = hold(index);
        Core core = outlook.faction().core();
        if (core != null && core.locationId().equals(cell(index).id())) {
            return ControlState.CORE;
        }
        return hold.claimed() ? ControlState.CLAIMED : hold.outpost() ? ControlState.OUTPOST : ControlState.UNCLAIMED;
    }

    /** A step that the founding still needs and that no Feature of this game offers, as after an edit to the pack. */
    public Optional<PlayCatalog.Founding.Step> impossibleStep() {
        return core().isEmpty() ? new FoundingChain(outlook).impossibleStep() : Optional.empty();
    }

    public Realm realm() {
        return realm.get();
    }

    /** What the rules offer in a Location: its own activities, then those of each noticed Feature. */
    public List<Offer> offers(int index) {
        return new Offers(this, index).list();
    }

    /** The fact objects that the rules judge those offers by, hidden offers included. For tools that explain them. */
    public List<Object> offerFacts(int index) {
        Offers offers = new Offers(this, index);
        offers.list();
        return offers.facts();
    }

    /** {@code handle} is empty for an activity on the Location. */
    public Turn perform(int index, String activityId, String handle) {
        return new Attempt(this, index).make(activityId, handle);
    }

    public Route route(int to, Route.Preference preference) {
        return new Travel(this).route(to, preference);
    }

    /** Why the step between two neighbours cannot be taken, as far as the player knows. */
    public List<Blocker> stepBlockers(int from, int to) {
        return new Travel(this).blockers(from, to);
    }

    public Turn travel(int to, Route.Preference preference) {
        return new Travel(this).travel(to, preference);
    }

    /** Throws a {@link ProblemException} unless the ticks are from 0 to {@link #MOST_TICKS}. */
    public Turn advance(int ticks) {
        if (ticks < 0 || ticks > MOST_TICKS) {
            throw new ProblemException(
                    "Time cannot advance by " + ticks + " ticks. Give a number from 0 to " + MOST_TICKS + ".");
        }
        Draft draft = new Draft(this);
        int period = book().play().pressure().pulseTicks();
        for (long pulse = tick / period + 1; pulse * period <= tick + ticks; pulse++) {
            new PressurePulse(draft).run();
        }
        draft.setTick(tick + ticks);
        return draft.finish(0);
    }

    /** Adds to a holding, within 0 and its maximum. Throws a {@link ProblemException} if the pack has no such holding. */
    public Turn grant(String holding, double amount) {
        Known.get(book().play().holdings(), holding, "holding");
        if (!Double.isFinite(amount)) {
            throw new ProblemException(
                    "The character cannot be given " + amount + " " + holding + ". Give a finite number.");
        }
        Draft draft = new Draft(this);
        draft.add(holding, amount);
        return draft.finish(0);
    }

    Outlook outlook() {
        return outlook;
    }

    CurrentFacts current() {
        return current;
    }

    double holding(int index) {
        return holdings[index];
    }

    Formula.Subject numbers(int index, double[] channels, @Nullable FeatureInPlay feature) {
        return book().numbers(facts(index), channels, holdings, feature);
    }
}
