package dev.landwright.save;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.ImmutableMap;
import com.google.common.collect.Maps;
import dev.landwright.pack.catalog.play.Holding;
import dev.landwright.pack.catalog.play.PlayCatalog;
import dev.landwright.play.state.Actor;
import dev.landwright.play.state.FeatureTruth;
import dev.landwright.play.state.FeatureView;
import dev.landwright.play.state.KeptModifier;
import dev.landwright.play.state.LocationView;
import dev.landwright.play.state.Snapshot;
import dev.landwright.play.state.Story;
import dev.landwright.play.state.Work;
import dev.landwright.wording.IdChanges;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.BinaryOperator;
import java.util.function.Function;
import java.util.function.UnaryOperator;

/** Applies a pack's renames to all that play has added, and gives each holding to whoever the pack now says keeps it. */
record PlayRenames(
        PlayCatalog play,
        IdChanges changes,
        UnaryOperator<String> template,
        UnaryOperator<String> fact,
        UnaryOperator<String> slot) {
    Snapshot apply(Snapshot old) {
        Map<String, Double> ofWorld = renamed(old.holdings());
        Map<String, Map<String, Double>> ofFactions =
                ImmutableMap.copyOf(Maps.transformValues(old.factions(), each -> renamed(each.holdings())));
        Map<String, Map<String, Double>> ofCharacters =
                ImmutableMap.copyOf(Maps.transformValues(old.characters(), each -> renamed(each.holdings())));
        Function<String, List<Map<String, Double>>> seenBy = character -> List.of(
                requireNonNull(ofCharacters.get(character)),
                requireNonNull(ofFactions.get(
                        requireNonNull(old.characters().get(character)).factionId())),
                ofWorld);
        Function<String, String> firstOf = faction -> Collections.min(
                Maps.filterValues(old.characters(), each -> each.factionId().equals(faction))
                        .keySet());
        Map<String, Actor> characters = new TreeMap<>();
        old.characters()
                .forEach((id, actor) -> characters.put(
                        id,
                        new Actor(
                                actor.factionId(),
                                actor.locationId(),
                                actor.cameFromId(),
                                kept(
                                        Holding.Keeper.CHARACTER,
                                        requireNonNull(ofCharacters.get(id)),
                                        seenBy.apply(id)))));
        Map<String, Snapshot.OfFaction> factions = new TreeMap<>();
        old.factions()
                .forEach((id, faction) -> factions.put(
                        id,
                        new Snapshot.OfFaction(
                                kept(
                                        Holding.Keeper.FACTION,
                                        requireNonNull(ofFactions.get(id)),
                                        seenBy.apply(firstOf.apply(id))),
                                story(faction.story()),
                                Maps.transformValues(faction.locations(), this::view))));
        return new Snapshot(
                old.tick(),
                old.characterId(),
                kept(Holding.Keeper.WORLD, ofWorld, seenBy.apply(old.characterId())),
                characters,
                factions,
                Maps.transformValues(
                        old.holds(),
                        hold -> hold.designated(changes.of(
                                        "designation",
                                        play.designations(),
                                        play.renames().designations())
                                .apply(hold.designation()))),
                Maps.transformValues(old.shifts(), shifts -> keyed(shifts, fact, Double::sum)),
                Maps.transformValues(old.modifiers(), modifiers -> Maps.transformValues(modifiers, this::modifier)),
                Maps.transformValues(
                        old.features(),
                        features -> features.stream().map(this::truth).toList()));
    }

    private Map<String, Double> renamed(Map<String, Double> holdings) {
        return keyed(
                holdings, changes.of("holding", play.holdings(), play.renames().holdings()), Double::sum);
    }

    /** Those that the pack gives to this keeper, from the first place that has each; and of its own, those that the pack lacks. */
    private Map<String, Double> kept(Holding.Keeper keeper, Map<String, Double> own, List<Map<String, Double>> places) {
        Map<String, Double> kept =
                new TreeMap<>(Maps.filterKeys(own, id -> !play.holdings().containsKey(id)));
        places.forEach(place -> place.forEach((id, amount) -> {
            Holding holding = play.holdings().get(id);
            if (holding != null && holding.per() == keeper) {
                kept.putIfAbsent(id, amount);
            }
        }));
        return kept;
    }

    private Story story(Story old) {
        return new Story(
                old.core(),
                old.steps().stream().map(activity()).toList(),
                keyed(old.leads(), activity(), (first, second) -> first),
                changes.of("ending", play.endings(), play.renames().endings()).apply(old.endingId()),
                old.startId());
    }

    private KeptModifier modifier(KeptModifier old) {
        UnaryOperator<String> channel =
                changes.of("channel", play.channels(), play.renames().channels());
        return new KeptModifier(
                old.name(),
                keyed(old.add(), channel, Double::sum),
                keyed(old.times(), channel, (first, second) -> first * second));
    }

    private FeatureTruth truth(FeatureTruth old) {
        return new FeatureTruth(
                old.id(),
                template.apply(old.templateId()),
                slot.apply(old.slot()),
                old.strength(),
                old.quality(),
                old.risk(),
                old.shows(),
                old.handling(),
                changes.of("Site", play.sites(), play.renames().sites()).apply(old.site()),
                old.siteState(),
                old.age());
    }

    private LocationView view(LocationView old) {
        return new LocationView(
                changes.of(
                                "step of knowledge",
                                play.knowledge().ladder(),
                                play.renames().knowledge())
                        .apply(old.knowledge()),
                old.lastVisitedTick(),
                old.revealed().stream().map(fact).toList(),
                work(old.work()),
                Maps.transformValues(
                        old.features(), each -> new FeatureView(each.discovery(), each.handle(), work(each.work()))));
    }

    private Work work(Work old) {
        return new Work(keyed(old.progress(), activity(), Math::max), keyed(old.doneAt(), activity(), Math::max));
    }

    private UnaryOperator<String> activity() {
        return changes.of("activity", play.activities(), play.renames().activities());
    }

    static <V> Map<String, V> keyed(Map<String, V> old, UnaryOperator<String> rename, BinaryOperator<V> join) {
        Map<String, V> renamed = new TreeMap<>();
        old.forEach((id, value) -> renamed.merge(rename.apply(id), value, join));
        return renamed;
    }
}
