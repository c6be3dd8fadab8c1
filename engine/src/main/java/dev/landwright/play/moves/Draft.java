package dev.landwright.play.moves;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.ArrayListMultimap;
import com.google.common.collect.ListMultimap;
import com.google.common.collect.Maps;
import dev.landwright.expression.MathFunction;
import dev.landwright.facts.Facts;
import dev.landwright.location.Cell;
import dev.landwright.pack.catalog.FactDefinition;
import dev.landwright.pack.catalog.play.Holding;
import dev.landwright.play.Event;
import dev.landwright.play.Signal;
import dev.landwright.play.state.Actor;
import dev.landwright.play.state.Faction;
import dev.landwright.play.state.FeatureInPlay;
import dev.landwright.play.state.LocationTruth;
import dev.landwright.play.state.LocationView;
import dev.landwright.play.state.Story;
import dev.landwright.wording.Numbers;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.UnaryOperator;

/** A move being made: the only writer of state. It acts for one character at a time, and tells their faction what that could see. */
final class Draft {
    private final GameState before;
    private final ListMultimap<String, Event> events = ArrayListMultimap.create();
    private final List<Signal> signals = new ArrayList<>();
    private final Map<String, Set<Integer>> moved = new HashMap<>();
    private final Room room = new Room(this);
    private String characterId;
    private Moment moment;
    private WorldTruth derivedFrom;
    private GameState latest;

    Draft(GameState before) {
        this.before = before;
        latest = before;
        characterId = before.characterId();
        moment = before.moment();
        derivedFrom = moment.truth();
    }

    IndexedWorld indexed() {
        return before.indexed();
    }

    Playbook book() {
        return before.book();
    }

    Cell cell(int index) {
        return before.cell(index);
    }

    Room room() {
        return room;
    }

    /** Its facts are as of the last {@link #settleFacts}. */
    Moment moment() {
        return moment;
    }

    WorldTruth truth() {
        return moment.truth();
    }

    String characterId() {
        return characterId;
    }

    Faction faction() {
        return moment.factionOf(characterId);
    }

    Outlook outlook() {
        return new Outlook(truth(), faction());
    }

    /** As of the last {@link #settleFacts}. */
    Facts facts(int index) {
        return moment.current().facts(index);
    }

    FeatureInPlay feature(int index, String id) {
        return outlook().view(index).of(truth().get(index).feature(id).orElseThrow());
    }

    /** The game with the changes so far. */
    @SuppressWarnings("ReferenceEquality") // Any change makes a new one, and to compare them whole would cost a world.
    GameState now() {
        settleFacts();
        if (latest.moment() != moment) {
            latest = new GameState(moment, characterId);
        }
        return latest.as(characterId);
    }

    void as(String character, Runnable work) {
        String acting = characterId;
        characterId = character;
        work.run();
        characterId = acting;
    }

    void asEachCharacter(Runnable work) {
        moment.actors().keySet().forEach(id -> as(id, work));
    }

    /** Acts as the first character of each. */
    void asEachFaction(Runnable work) {
        Set<String> done = new HashSet<>();
        moment.actors().forEach((id, actor) -> {
            if (done.add(actor.factionId())) {
                as(id, work);
            }
        });
    }

    Turn finish(int ticks) {
        new Plot(this).catchUp();
        return new Turn(
                now(),
                ticks,
                Maps.toMap(moment.factions().keySet(), id -> List.copyOf(events.get(id))),
                List.copyOf(signals),
                List.of());
    }

    void tell(Event event) {
        events.put(faction().id(), event);
    }

    /** Tells the heading ahead of whatever the work tells the faction, and not at all if that is nothing. */
    void under(Event heading, Runnable work) {
        under(heading, work, Set.of(faction().id()));
    }

    void underForAll(Event heading, Runnable work) {
        under(heading, work, moment.factions().keySet());
    }

    private void under(Event heading, Runnable work, Set<String> factions) {
        Map<String, Integer> told = Maps.toMap(factions, id -> events.get(id).size());
        work.run();
        told.forEach((id, place) -> {
            if (events.get(id).size() > place) {
                events.get(id).add(place, heading);
            }
        });
    }

    void send(Signal signal) {
        signals.add(signal);
    }

    void setTick(long next) {
        moment = moment.at(next);
        asEachCharacter(() -> editView(
                indexed().topology().indexOf(moment.actor(characterId).locationId()), view -> view.visitedAt(next)));
    }

    void editTruth(int index, UnaryOperator<LocationTruth> change) {
        moment = moment.with(truth().with(index, change.apply(truth().get(index))), moment.current());
    }

    void editView(int index, UnaryOperator<LocationView> change) {
        moment = moment.with(faction().with(index, change.apply(faction().view(index))));
    }

    void editStory(UnaryOperator<Story> change) {
        moment = moment.with(faction().with(change.apply(faction().story())));
    }

    void put(String character, Actor actor) {
        moment = moment.with(character, actor);
    }

    /** Adds to a holding, as far as its range allows. One that an edit to the pack has left outside that is not pulled in. */
    void add(String id, double amount) {
        Holding holding = book().holding(id);
        double held = moment.holding(characterId, holding);
        double total = Numbers.stored(
                MathFunction.clamp(held + amount, Math.min(held, holding.min()), Math.max(held, holding.max())));
        double change = Numbers.stored(total - held);
        double cut = Numbers.stored(Numbers.stored(held + amount) - total);
        if (total != held) {
            settleFacts();
            moment = moment.holding(characterId, holding, total);
        }
        String own = holding.per() == Holding.Keeper.CHARACTER ? characterId : "";
        Runnable report = () -> {
            if (change != 0) {
                tell(new Event.HoldingChanged(id, holding.name(), change, total, own));
            }
            if (cut != 0) {
                tell(new Event.CutOff(id, holding.name(), cut, own));
            }
        };
        if (!holding.secret() && holding.per() == Holding.Keeper.WORLD) {
            asEachFaction(report);
        } else if (!holding.secret()) {
            report.run();
        }
    }

    /** Adds to a fact, as far as its range allows, so that no debt builds up beyond the ends. */
    void shift(int index, String fact, double amount) {
        FactDefinition definition = requireNonNull(book().catalog().facts().get(fact));
        double shift = truth().get(index).shifts().getOrDefault(fact, 0.0);
        double pending = shift - derivedFrom.get(index).shifts().getOrDefault(fact, 0.0);
        double value = facts(index).get(fact) + pending;
        double change = definition.clamp(value + amount) - value;
        if (Numbers.stored(shift + change) != shift
                && definition.on().includes(cell(index).kind())) {
            boolean atAnEnd = pending == 0 && (value == definition.min() || value == definition.max());
            double excess = atAnEnd
                    ? indexed()
                            .derivation()
                            .excess(
                                    index,
                                    fact,
                                    this::facts,
                                    moment.current()::place,
                                    moment.current().shifts(derivedFrom::get))
                    : 0;
            editTruth(index, location -> location.shifted(fact, Numbers.stored(shift + change - excess)));
            moved.computeIfAbsent(fact, key -> new HashSet<>()).add(index);
        }
    }

    /** Carries the shifts so far through the formulas. */
    void settleFacts() {
        if (moved.isEmpty()) {
            return;
        }
        Map<Integer, Map<String, Double>> changes = new HashMap<>();
        moved.forEach((fact, cells) -> cells.forEach(index -> changes.computeIfAbsent(index, key -> new HashMap<>())
                .put(
                        fact,
                        truth().get(index).shifts().getOrDefault(fact, 0.0)
                                - derivedFrom.get(index).shifts().getOrDefault(fact, 0.0))));
        changes.forEach((index, change) -> indexed()
                .derivation()
                .offsets(index, facts(index), change)
                .forEach((fact, amount) -> shift(index, fact, amount)));
        moment = moment.with(truth(), moment.current().following(truth()::get, moved));
        derivedFrom = truth();
        moved.clear();
    }
}
