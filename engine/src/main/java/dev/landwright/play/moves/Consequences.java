package dev.landwright.play.moves;

import com.google.common.collect.ImmutableSortedMap;
import com.google.common.collect.Maps;
import com.google.common.collect.Sets;
import dev.landwright.expression.Formula;
import dev.landwright.facts.Facts;
import dev.landwright.location.graph.Topology;
import dev.landwright.pack.Discovery;
import dev.landwright.pack.catalog.play.Axes;
import dev.landwright.pack.catalog.play.Effects;
import dev.landwright.pack.catalog.play.FeaturePlay;
import dev.landwright.pack.catalog.play.Knowledge;
import dev.landwright.pack.catalog.play.Trigger;
import dev.landwright.pack.play.ControlState;
import dev.landwright.pack.play.Tenure;
import dev.landwright.placement.select.Board;
import dev.landwright.play.Event;
import dev.landwright.play.Signal;
import dev.landwright.play.state.FeatureInPlay;
import dev.landwright.play.state.KeptModifier;
import dev.landwright.wording.Numbers;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.BiConsumer;

/**
 * Applies effects, whether an activity, a trigger or the host caused them.
 *
 * @param index {@link Reading#NOWHERE} for effects that have no Location
 * @param featureId empty if they are aimed at no Feature
 * @param reading from before any of them
 * @param giver adds to a holding
 * @param per whom their signals concern
 */
record Consequences(
        Draft draft,
        int index,
        String featureId,
        Reading reading,
        BiConsumer<String, Double> giver,
        Trigger.Subject per) {
    /** For what the acting character does. */
    Consequences(Draft draft, int index, String featureId, Reading reading) {
        this(draft, index, featureId, reading, draft::add, Trigger.Subject.CHARACTER);
    }

    void apply(List<Effects> all) {
        if (index != Reading.NOWHERE) {
            moveFeature(all);
            all.forEach(this::applyToLocation);
            changeFacts(all);
        }
        for (Effects effects : all) {
            values(effects.assigns())
                    .forEach((id, value) -> giver.accept(
                            id,
                            value
                                    - draft.moment()
                                            .holding(
                                                    draft.characterId(),
                                                    draft.book().holding(id))));
            values(effects.gives()).forEach(giver);
            new TreeMap<>(effects.signals())
                    .forEach((id, values) -> draft.send(new Signal(
                            id,
                            per == Trigger.Subject.WORLD ? "" : draft.faction().id(),
                            per == Trigger.Subject.CHARACTER ? draft.characterId() : "",
                            index == Reading.NOWHERE ? "" : draft.cell(index).id(),
                            featureId,
                            values(values))));
        }
    }

    /** Nothing ends a Feature that a step is waiting for. */
    private void moveFeature(List<Effects> all) {
        FeatureInPlay feature = draft.outlook().feature(index, featureId).orElse(null);
        if (feature == null) {
            return;
        }
        FeaturePlay own = draft.book().playOf(feature);
        Axes after = feature.realAxes().after(all, own == null ? null : own.site());
        boolean removes = all.stream().anyMatch(Effects::removes);
        boolean spared = (removes || after.ended()) && new Chains(draft.outlook()).awaits(feature);
        if (removes && !spared) {
            new FeatureChanges(draft).remove(index, feature.truth());
        } else {
            new FeatureChanges(draft)
                    .change(
                            index,
                            feature.with(
                                    spared || feature.realAxes().ended()
                                            ? feature.realAxes().knownAs(after.discovery())
                                            : after));
        }
    }

    private void applyToLocation(Effects effects) {
        Search search = new Search(draft);
        if (draft.truth().get(index).hold().tenureOf(draft.faction().id()) != Tenure.FOREIGN) {
            Optional.ofNullable(effects.control())
                    .filter(control -> control != ControlState.CLAIMED
                            || Claims.objection(draft.now(), index).isEmpty())
                    .ifPresent(control -> new Claims(draft).gain(index, control));
            Optional.ofNullable(effects.designation())
                    .ifPresent(purpose -> new Claims(draft).designate(index, purpose));
        }
        if (effects.knowledge() != null) {
            search.learn(index, effects.knowledge());
        }
        if (effects.sight() > 0) {
            search.sight(index, effects.sight());
        }
        if (effects.search() != null) {
            search.search(index, effects.search());
        }
        if (!effects.reveals().isEmpty()) {
            search.know(index, Knowledge.SIGHTED);
            draft.editView(index, view -> view.revealing(effects.reveals()));
        }
        if (effects.spawns() != null
                && !draft.outlook()
                        .feature(index, featureId)
                        .filter(each -> each.templateId().equals(effects.spawns()))
                        .isPresent()) {
            bringToLight(effects.spawns());
        }
        if (!effects.hints().isEmpty()) {
            search.hint(index, effects.hints(), effects.reach());
        }
        if (!effects.lifts().isEmpty()) {
            draft.editTruth(index, location -> location.lifting(effects.lifts()));
        }
        effects.keeps()
                .forEach((key, kept) -> draft.editTruth(
                        index,
                        location -> location.keeping(
                                key, new KeptModifier(kept.name(), values(kept.add()), values(kept.times())))));
    }

    /** Where one of its kind stands too near for another, that is the one that is found. */
    private void bringToLight(String templateId) {
        Room room = draft.room();
        Search search = new Search(draft);
        if (room.objectionTo(templateId, index, "").isEmpty()) {
            search.expose(
                    index,
                    draft.feature(index, room.spawn(templateId, index, "", Discovery.HIDDEN)),
                    Discovery.DISCOVERED);
        } else {
            room.twins(draft.book().catalog().template(templateId), index).stream()
                    .limit(1)
                    .map(Board.Near::feature)
                    .forEach(twin -> search.expose(
                            twin.location(), draft.feature(twin.location(), twin.id()), Discovery.DISCOVERED));
        }
    }

    private void changeFacts(List<Effects> all) {
        List<String> named = all.stream()
                .flatMap(effects ->
                        Sets.union(effects.shifts().keySet(), effects.sets().keySet()).stream())
                .distinct()
                .sorted()
                .toList();
        if (named.isEmpty()) {
            return;
        }
        Facts before = draft.now().facts(index);
        for (Effects effects : all) {
            List<Topology.Hop> reached = draft.indexed().topology().within(index, effects.reach());
            values(effects.shifts())
                    .forEach((fact, amount) -> reached.forEach(hop -> draft.shift(
                            hop.index(), fact, amount * PressurePulse.fading(hop.hops(), effects.reach()))));
            // One fact that is set may follow from another, and is then put back once that has moved.
            for (int pass = 0; pass < effects.sets().size(); pass++) {
                draft.settleFacts();
                values(effects.sets())
                        .forEach((fact, value) -> reached.forEach(hop -> draft.shift(
                                hop.index(),
                                fact,
                                value - draft.facts(hop.index()).get(fact))));
            }
        }
        draft.asEachFaction(() -> named.forEach(fact -> tellOf(fact, before.get(fact))));
    }

    private void tellOf(String fact, double from) {
        GameState now = draft.now();
        double to = now.facts(index).get(fact);
        if (from != to
                && now.view(index).seen()
                && now.knows(index, fact)
                && !draft.book().play().knowledge().resources().containsKey(fact)) {
            draft.tell(new Event.FactChanged(draft.cell(index).id(), fact, from, to));
        }
    }

    private Map<String, Double> values(Map<String, Formula> formulas) {
        return ImmutableSortedMap.copyOf(
                Maps.transformValues(formulas, formula -> Numbers.stored(reading.of(formula))));
    }
}
