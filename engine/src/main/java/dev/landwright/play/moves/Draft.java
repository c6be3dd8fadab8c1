package dev.landwright.play.moves;

import static com.google.common.collect.ImmutableSet.toImmutableSet;
import static java.util.Objects.requireNonNull;

import com.google.common.collect.Comparators;
import dev.landwright.expression.MathFunction;
import dev.landwright.facts.Facts;
import dev.landwright.location.Cell;
import dev.landwright.pack.Discovery;
import dev.landwright.pack.catalog.FactDefinition;
import dev.landwright.pack.catalog.play.Axes;
import dev.landwright.pack.catalog.play.Knowledge;
import dev.landwright.pack.catalog.play.PlayCatalog;
import dev.landwright.pack.play.ControlState;
import dev.landwright.play.Event;
import dev.landwright.play.state.Actor;
import dev.landwright.play.state.Core;
import dev.landwright.play.state.Faction;
import dev.landwright.play.state.FeatureInPlay;
import dev.landwright.play.state.FeatureTruth;
import dev.landwright.play.state.FeatureView;
import dev.landwright.play.state.LocationTruth;
import dev.landwright.play.state.LocationView;
import dev.landwright.play.state.Work;
import dev.landwright.wording.Numbers;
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
    private final GameState before;
    private final Playbook book;
    private final List<Event> events = new ArrayList<>();
    private final Map<String, Set<Integer>> moved = new HashMap<>();
    private long tick;
    private Actor actor;
    private WorldTruth truth;
    private Faction faction;
    private WorldTruth derivedFrom;
    private CurrentFacts current;

    Draft(GameState before) {
        this.before = before;
        book = before.book();
        tick = before.tick();
        actor = before.actor();
        truth = before.outlook().truth();
        faction = before.outlook().faction();
        derivedFrom = truth;
        current = before.current();
    }

    IndexedWorld indexed() {
        return truth.indexed();
    }

    Playbook book() {
        return book;
    }

    WorldTruth truth() {
        return truth;
    }

    Outlook outlook() {
        return new Outlook(truth, faction);
    }

    /** As of the last {@link #settleFacts}. */
    Facts facts(int index) {
        return current.facts(index);
    }

    FeatureInPlay feature(int index, String id) {
        return outlook().view(index).of(truth.get(index).feature(id).orElseThrow());
    }

    /** The game with the changes so far. */
    GameState now() {
        settleFacts();
        return new GameState(tick, outlook(), actor, current);
    }

    Turn finish(int ticks) {
        return new Turn(now(), ticks, List.copyOf(events), List.of());
    }

    void tell(Event event) {
        events.add(event);
    }

    void setTick(long next) {
        tick = next;
        editView(before.actorIndex(), view -> view.visitedAt(next));
    }

    void editTruth(int index, UnaryOperator<LocationTruth> change) {
        truth = truth.with(index, change.apply(truth.get(index)));
    }

    void editView(int index, UnaryOperator<LocationView> change) {
        faction = faction.with(index, change.apply(outlook().view(index)));
    }

    void designate(int index, String designation) {
        editTruth(index, location -> location.with(location.hold().designated(designation)));
    }

    void add(String id, double amount) {
        PlayCatalog.Holding holding = requireNonNull(book.play().holdings().get(id));
        double held = faction.holdings().getOrDefault(id, holding.start());
        double total = Numbers.stored(MathFunction.clamp(held + amount, 0, Math.max(held, holding.max())));
        if (total != held) {
            faction = faction.holding(id, total);
            tell(new Event.HoldingChanged(id, holding.name(), Numbers.stored(total - held), total));
        }
    }

    void enter(int index) {
        Cell cell = before.cell(index);
        actor = new Actor(cell.id(), actor.locationId());
        editView(index, view -> view.visitedAt(tick));
        tell(new Event.Arrived(cell.id(), cell.name()));
    }

    /** Raises a Location's knowledge, and returns whether that was a rise. */
    boolean know(int index, String level) {
        Knowledge old = outlook().knowledge(index);
        if (old.atLeast(level)) {
            return false;
        }
        editView(index, view -> view.with(level));
        tell(new Event.KnowledgeRaised(
                before.cell(index).id(), before.cell(index).name(), old.toString(), level));
        outlook().features(index).forEach(feature -> change(index, feature));
        return true;
    }

    void gainControl(int index, ControlState control) {
        editTruth(index, location -> location.with(location.hold().gaining(control)));
        tell(new Event.ControlGained(before.cell(index).id(), before.cell(index).name(), control));
        know(
                index,
                control == ControlState.OUTPOST
                        ? Knowledge.SIGHTED
                        : book.play().knowledge().claimedAt());
        outlook().features(index).forEach(feature -> change(index, feature));
    }

    void found(int index) {
        Cell cell = before.cell(index);
        faction = faction.with(new Core(cell.id(), tick));
        gainControl(index, ControlState.CORE);
        tell(new Event.Founded(cell.id(), cell.name()));
    }

    /** Stores a new or changed Feature, with all that follows: its handle, its ownership and its influence. */
    void change(int index, FeatureInPlay changed) {
        LocationView view = outlook().view(index);
        FeatureInPlay old = truth.get(index).feature(changed.id()).map(view::of).orElse(null);
        FeatureInPlay owned =
                truth.get(index).hold().claimed() ? changed.with(changed.axes().onOwnedGround()) : changed;
        boolean catchesTheEye = !owned.noticed()
                && owned.view().discovery() != Discovery.HIDDEN
                && Search.canNotice(book, owned, outlook().knowledge(index));
        FeatureInPlay next = catchesTheEye ? owned.withHandle(freeHandle(view)) : owned;
        if (old == null || !next.truth().equals(old.truth())) {
            editTruth(index, location -> location.with(next.truth()));
            new SourceInfluence(this).follow(index, old == null ? null : old.truth(), next.truth());
        }
        if (old == null || !next.view().equals(old.view())) {
            editView(index, location -> location.with(next.id(), next.view()));
        }
        tellOf(before.cell(index).id(), old, next);
    }

    /** Stores what the world itself has done to a Feature. One that has become another must be surveyed afresh. */
    void evolve(int index, FeatureTruth next) {
        FeatureInPlay old = feature(index, next.id());
        FeatureView view = old.templateId().equals(next.templateId())
                ? old.view()
                : new FeatureView(
                        Comparators.min(old.view().discovery(), Discovery.DISCOVERED), old.handle(), Work.NONE);
        change(index, new FeatureInPlay(next, view));
    }

    private static String freeHandle(LocationView location) {
        Set<String> taken =
                location.features().values().stream().map(FeatureView::handle).collect(toImmutableSet());
        return IntStream.iterate(1, number -> number + 1)
                .mapToObj(number -> "f" + number)
                .filter(handle -> !taken.contains(handle))
                .findFirst()
                .orElseThrow();
    }

    private void tellOf(String locationId, @Nullable FeatureInPlay old, FeatureInPlay next) {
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
        double shift = truth.get(index).shifts().getOrDefault(fact, 0.0);
        double value =
                facts(index).get(fact) + shift - derivedFrom.get(index).shifts().getOrDefault(fact, 0.0);
        double total = Numbers.stored(shift + definition.clamp(value + amount) - value);
        if (total != shift && definition.on().includes(before.cell(index).kind())) {
            editTruth(index, location -> location.shifted(fact, total));
            moved.computeIfAbsent(fact, key -> new HashSet<>()).add(index);
        }
    }

    /** Carries the shifts so far through the formulas. */
    void settleFacts() {
        Map<Integer, Map<String, Double>> changes = new HashMap<>();
        moved.forEach((fact, cells) -> cells.forEach(index -> changes.computeIfAbsent(index, key -> new HashMap<>())
                .put(
                        fact,
                        truth.get(index).shifts().getOrDefault(fact, 0.0)
                                - derivedFrom.get(index).shifts().getOrDefault(fact, 0.0))));
        changes.forEach((index, change) -> indexed()
                .derivation()
                .offsets(index, facts(index), change)
                .forEach((fact, amount) -> shift(index, fact, amount)));
        current = current.following(truth::get, moved);
        derivedFrom = truth;
        moved.clear();
    }
}
