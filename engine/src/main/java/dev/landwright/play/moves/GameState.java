package dev.landwright.play.moves;

import com.google.common.base.Suppliers;
import com.google.common.collect.ImmutableSortedMap;
import com.google.common.collect.Maps;
import dev.landwright.facts.Facts;
import dev.landwright.facts.matched.Place;
import dev.landwright.location.Cell;
import dev.landwright.pack.catalog.play.EngineBlocker;
import dev.landwright.pack.catalog.play.FeaturePlay;
import dev.landwright.pack.catalog.play.Knowledge;
import dev.landwright.pack.catalog.play.PlayCatalog;
import dev.landwright.pack.play.ControlState;
import dev.landwright.pack.play.Stage;
import dev.landwright.pack.play.Tenure;
import dev.landwright.play.Edit;
import dev.landwright.play.Playthrough;
import dev.landwright.play.Route;
import dev.landwright.play.Side;
import dev.landwright.play.state.Actor;
import dev.landwright.play.state.Core;
import dev.landwright.play.state.FeatureInPlay;
import dev.landwright.play.state.Hold;
import dev.landwright.play.state.LocationTruth;
import dev.landwright.play.state.LocationView;
import dev.landwright.play.state.Snapshot;
import dev.landwright.problem.ProblemException;
import dev.landwright.world.World;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;

/**
 * One moment of a game, with nothing concealed, from the side of one character. Immutable and thread-safe. Locations go by
 * their index in the world.
 */
public final class GameState implements Playthrough {
    /** The most that one call may advance the clock by. */
    public static final int MOST_TICKS = 10_000;

    private final Moment moment;
    private final String characterId;
    private final Actor actor;
    private final Outlook outlook;
    private final double[] holdings;
    private final Supplier<Realm> realm = Suppliers.memoize(() -> new Realm(this));
    /** By character, and shared among them, so that each works out its realm once. */
    private final Map<String, GameState> seats;

    GameState(Moment moment, String characterId) {
        this(moment, characterId, new ConcurrentHashMap<>());
    }

    private GameState(Moment moment, String characterId, Map<String, GameState> seats) {
        this.moment = moment;
        this.characterId = characterId;
        this.seats = seats;
        actor = moment.actor(characterId);
        outlook = new Outlook(moment.truth(), moment.factionOf(characterId));
        holdings = moment.truth().indexed().book().holdings().stream()
                .mapToDouble(each -> moment.holding(characterId, each))
                .toArray();
    }

    /** Throws a {@link ProblemException} if a side names what does not exist, or there is nowhere to begin. */
    public static GameState begin(IndexedWorld indexed, List<Side> sides) {
        return new Beginning(indexed, sides).play();
    }

    /** The snapshot must be of this land's world. */
    public static GameState resume(IndexedWorld indexed, Snapshot snapshot) {
        return new GameState(Moment.of(indexed, snapshot), snapshot.characterId());
    }

    public Snapshot snapshot() {
        return moment.snapshot(characterId);
    }

    /** Throws a {@link ProblemException} if there is no such character. */
    public GameState as(String character) {
        return character.equals(characterId)
                ? this
                : seats.computeIfAbsent(character, id -> new GameState(moment, id, seats));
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
                        each -> each.realAxes().stage()));
    }

    @Override
    public Optional<String> featureId(String locationId, String handle) {
        return noticed(indexed().topology().indexOf(locationId)).stream()
                .filter(each -> each.handle().equals(handle))
                .map(FeatureInPlay::id)
                .findFirst();
    }

    @Override
    public Optional<String> ownerId(String locationId) {
        return Optional.of(hold(indexed().topology().indexOf(locationId)).ownerId())
                .filter(id -> !id.isEmpty());
    }

    @Override
    public Map<String, String> characters() {
        return Maps.transformValues(moment.actors(), Actor::factionId);
    }

    public String characterId() {
        return characterId;
    }

    /** The characters of this one's faction, by id, this one included. */
    public Map<String, Actor> party() {
        return Maps.filterValues(moment.actors(), each -> each.factionId().equals(actor.factionId()));
    }

    public Playbook book() {
        return indexed().book();
    }

    @Override
    public long tick() {
        return moment.tick();
    }

    public Actor actor() {
        return actor;
    }

    public int actorIndex() {
        return indexed().topology().indexOf(actor.locationId());
    }

    @Override
    public double holding(String id) {
        return moment.holding(characterId, book().holding(id));
    }

    public Optional<Core> core() {
        return Optional.ofNullable(outlook.faction().story().core());
    }

    /** Empty while the faction plays on, as it does if the pack has dropped the ending that it reached. */
    public Optional<PlayCatalog.Ending> ending() {
        return Optional.ofNullable(
                book().play().endings().get(outlook.faction().story().endingId()));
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

    /** None on the land of another faction. */
    public Hold ownHold(int index) {
        return outlook.ownHold(index);
    }

    public Tenure tenure(int index) {
        return hold(index).tenureOf(actor.factionId());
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
        return moment.current().facts(index);
    }

    /** Its facts with the classes and tags that follow from them now. */
    public Place place(int index) {
        return moment.current().place(index);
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
        Hold hold = ownHold(index);
        Core core = outlook.faction().story().core();
        if (core != null
                && hold.claimed()
                && core.locationId().equals(cell(index).id())) {
            return ControlState.CORE;
        }
        return hold.claimed() ? ControlState.CLAIMED : hold.outpost() ? ControlState.OUTPOST : ControlState.UNCLAIMED;
    }

    public Chains chains() {
        return new Chains(outlook);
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
        return unlessOver(() -> Attempt.make(this, index, activityId, handle));
    }

    public Route route(int to, Route.Preference preference) {
        return new Travel(this).route(to, preference);
    }

    public Turn travel(int to, Route.Preference preference) {
        return unlessOver(() -> new Travel(this).travel(to, preference));
    }

    private Turn unlessOver(Supplier<Turn> move) {
        return ending().map(
                        end -> Turn.refused(this, List.of(book().blocker(EngineBlocker.GAME_OVER, "", "", end.name()))))
                .orElseGet(move);
    }

    /** Throws a {@link ProblemException} unless the ticks are from 0 to {@link #MOST_TICKS}. */
    public Turn advance(int ticks) {
        if (ticks < 0 || ticks > MOST_TICKS) {
            throw new ProblemException(
                    "Time cannot advance by " + ticks + " ticks. Give a number from 0 to " + MOST_TICKS + ".");
        }
        Draft draft = new Draft(this);
        new Clock(draft).runTo(tick() + ticks);
        return draft.finish(0);
    }

    /** Throws a {@link ProblemException} if an edit names what does not exist. */
    public Turn edit(List<Edit> edits) {
        return HostEdit.make(this, edits);
    }

    Outlook outlook() {
        return outlook;
    }

    Moment moment() {
        return moment;
    }

    /** In the order of their ids. Never to be changed. */
    double[] holdings() {
        return holdings;
    }
}
