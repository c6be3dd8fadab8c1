package dev.landwright.play;

import static com.google.common.collect.ImmutableSet.toImmutableSet;
import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.landwright.expression.MathFunction;
import dev.landwright.facts.Facts;
import dev.landwright.location.Cell;
import dev.landwright.pack.Discovery;
import dev.landwright.pack.FactDefinition;
import dev.landwright.pack.citadel.CitadelCatalog;
import dev.landwright.pack.play.Axes;
import dev.landwright.pack.play.ControlState;
import dev.landwright.pack.play.Knowledge;
import dev.landwright.pack.play.PlayCatalog;
import dev.landwright.problem.Numbers;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A move being made: the only writer of state, which tells of each change that the player could see. */
final class Draft {
    private final Playthrough before;
    private final Playbook book;
    private final List<Event> events = new ArrayList<>();
    private final Map<String, Set<Integer>> moved = new HashMap<>();
    private long tick;
    private Actor actor;
    private @Nullable Core core;
    private LocationStates states;
    private LocationStates derivedFrom;
    private CurrentFacts current;

    Draft(Playthrough before) {
        this.before = before;
        book = before.book();
        tick = before.tick();
        actor = before.actor();
        core = before.core().orElse(null);
        states = before.states();
        derivedFrom = states;
        current = before.current();
    }

    Land land() {
        return states.land();
    }

    Playbook book() {
        return book;
    }

    LocationStates states() {
        return states;
    }

    /** As of the last {@link #settleFacts}. */
    Facts facts(int index) {
        return current.facts(index);
    }

    FeatureState feature(int index, String id) {
        return states.get(index).feature(id).orElseThrow();
    }

    /** The game with the changes so far. */
    Playthrough now() {
        settleFacts();
        return new Playthrough(tick, actor, core, states, current);
    }

    Turn finish(int ticks) {
        return new Turn(now(), ticks, List.copyOf(events), List.of());
    }

    void tell(Event event) {
        events.add(event);
    }

    void setTick(long next) {
        tick = next;
        edit(before.actorIndex(), state -> state.visitedAt(next));
    }

    void edit(int index, UnaryOperator<LocationState> change) {
        states = states.with(index, change.apply(states.get(index)));
    }

    void add(String id, double amount) {
        PlayCatalog.Holding holding = requireNonNull(book.play().holdings().get(id));
        double held = actor.holdings().getOrDefault(id, holding.start());
        double total = Numbers.stored(MathFunction.clamp(held + amount, 0, Math.max(held, holding.max())));
        if (total != held) {
            actor = new Actor(actor.locationId(), actor.cameFromId(), Work.with(actor.holdings(), id, total));
            tell(new Event.HoldingChanged(id, holding.name(), Numbers.stored(total - held), total));
        }
    }

    void enter(int index) {
        Cell cell = before.cell(index);
        actor = new Actor(cell.id(), actor.locationId(), actor.holdings());
        edit(index, state -> state.visitedAt(tick));
        tell(new Event.Arrived(cell.id(), cell.name()));
    }

    /** Raises a Location's knowledge, and returns whether that was a rise. */
    boolean know(int index, Knowledge level) {
        Knowledge old = states.get(index).knowledge();
        if (old.atLeast(level)) {
            return false;
        }
        edit(index, state -> state.with(level));
        tell(new Event.KnowledgeRaised(
                before.cell(index).id(), before.cell(index).name(), old, level));
        states.features(index).forEach(feature -> change(index, feature));
        return true;
    }

    void gainControl(int index, ControlState control) {
        edit(index, state -> state.with(state.hold().gaining(control)));
        tell(new Event.ControlGained(before.cell(index).id(), before.cell(index).name(), control));
        know(index, control == ControlState.OUTPOST ? Knowledge.SIGHTED : Knowledge.CLAIMED);
        states.features(index).forEach(feature -> change(index, feature));
    }

    void found(int index) {
        Cell cell = before.cell(index);
        settleFacts();
        CitadelCatalog citadels = book.catalog().citadel();
        ObjectNode citadel = citadels == null || citadels.fromLocation() == null
                ? JsonNodeFactory.instance.objectNode()
                : book.citadels()
                        .settle(facts(index), land().world().seed(), cell.id(), tick)
                        .document();
        core = new Core(cell.id(), tick, citadel);
        gainControl(index, ControlState.CORE);
        tell(new Event.Founded(cell.id(), cell.name()));
    }

    /** Stores a new or changed Feature, with all that follows: its handle, its ownership and its influence. */
    void change(int index, FeatureState changed) {
        LocationState location = states.get(index);
        FeatureState old = location.feature(changed.id()).orElse(null);
        FeatureState next =
                location.hold().claimed() ? changed.with(changed.axes().onOwnedGround()) : changed;
        if (!next.noticed()
                && next.axes().discovery() != Discovery.HIDDEN
                && Search.canNotice(book, next, location.knowledge())) {
            next = next.withHandle(freeHandle(location));
        }
        if (!next.equals(old)) {
            states = states.with(index, location.with(next));
            tellOf(before.cell(index).id(), old, next);
            new SourceInfluence(this).follow(index, old, next);
        }
    }

    private static String freeHandle(LocationState location) {
        Set<String> taken =
                location.features().stream().map(FeatureState::handle).collect(toImmutableSet());
        return IntStream.iterate(1, number -> number + 1)
                .mapToObj(number -> "f" + number)
                .filter(handle -> !taken.contains(handle))
                .findFirst()
                .orElseThrow();
    }

    private void tellOf(String locationId, @Nullable FeatureState old, FeatureState next) {
        if (!next.noticed()) {
            return;
        }
        Axes from = old == null || !old.noticed() ? Axes.untouched(Discovery.HIDDEN) : old.axes();
        Axes to = next.axes();
        if (old != null && old.known() && !old.templateId().equals(next.templateId())) {
            tell(new Event.Escalated(locationId, next.handle(), book.label(old), book.label(next)));
            return;
        }
        if (from.stage() != to.stage() || from.discovery() != to.discovery()) {
            tell(new Event.FeatureChanged(locationId, next.handle(), book.label(next), from.stage(), to.stage()));
        }
        if (from.siteState() != to.siteState() || !from.site().equals(to.site())) {
            tell(new Event.SiteChanged(
                    locationId, next.handle(), to.site(), book.siteName(to.site()), from.siteState(), to.siteState()));
        }
    }

    /** Adds to a fact, as far as its range allows, so that no debt builds up beyond the ends. */
    void shift(int index, String fact, double amount) {
        FactDefinition definition = requireNonNull(book.catalog().facts().get(fact));
        double shift = states.get(index).shifts().getOrDefault(fact, 0.0);
        double value =
                facts(index).get(fact) + shift - derivedFrom.get(index).shifts().getOrDefault(fact, 0.0);
        double total = Numbers.stored(shift + definition.clamp(value + amount) - value);
        if (total != shift && definition.on().includes(before.cell(index).kind())) {
            edit(index, state -> state.shifted(fact, total));
            moved.computeIfAbsent(fact, key -> new HashSet<>()).add(index);
        }
    }

    /** Carries the shifts so far through the formulas. */
    void settleFacts() {
        current = current.following(states::get, moved);
        derivedFrom = states;
        moved.clear();
    }
}
