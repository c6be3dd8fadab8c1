package dev.landwright.play.moves;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.Maps;
import dev.landwright.location.graph.Topology;
import dev.landwright.pack.catalog.play.Holding;
import dev.landwright.play.state.Actor;
import dev.landwright.play.state.Faction;
import dev.landwright.play.state.Hold;
import dev.landwright.play.state.LocationTruth;
import dev.landwright.play.state.LocationView;
import dev.landwright.play.state.Snapshot;
import dev.landwright.problem.ProblemException;
import dev.landwright.wording.Known;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import org.pcollections.PMap;
import org.pcollections.TreePMap;

/**
 * The whole of a game at one tick, before anyone looks at it.
 *
 * @param holdings the world's; one that is absent is at the pack's starting value
 * @param factions in the order of their ids, as are {@code actors}. Each has at least one character.
 */
record Moment(
        long tick,
        WorldTruth truth,
        CurrentFacts current,
        PMap<String, Double> holdings,
        PMap<String, Faction> factions,
        PMap<String, Actor> actors) {
    static Moment of(IndexedWorld indexed, Snapshot snapshot) {
        Topology topology = indexed.topology();
        WorldTruth truth = WorldTruth.of(indexed);
        Map<String, Set<Integer>> shifted = new HashMap<>();
        for (String id : Stream.of(snapshot.holds(), snapshot.shifts(), snapshot.modifiers(), snapshot.features())
                .flatMap(part -> part.keySet().stream())
                .distinct()
                .toList()) {
            int index = topology.indexOf(id);
            truth = truth.with(
                    index,
                    new LocationTruth(
                            snapshot.holds().getOrDefault(id, Hold.NONE),
                            snapshot.shifts().getOrDefault(id, Map.of()),
                            snapshot.modifiers().getOrDefault(id, Map.of()),
                            snapshot.features()
                                    .getOrDefault(id, indexed.truth(index).features())));
            truth.get(index)
                    .shifts()
                    .keySet()
                    .forEach(fact -> shifted.computeIfAbsent(fact, key -> new HashSet<>())
                            .add(index));
        }
        Map<String, Faction> factions = new HashMap<>();
        snapshot.factions().forEach((id, stored) -> {
            Map<Integer, LocationView> views = new HashMap<>();
            stored.locations().forEach((location, view) -> views.put(topology.indexOf(location), view));
            factions.put(id, new Faction(id, stored.holdings(), stored.story(), TreePMap.from(views)));
        });
        return new Moment(
                snapshot.tick(),
                truth,
                new CurrentFacts(indexed).following(truth::get, shifted).under(snapshot.holdings(), truth::get),
                TreePMap.from(snapshot.holdings()),
                TreePMap.from(factions),
                TreePMap.from(snapshot.characters()));
    }

    Snapshot snapshot(String characterId) {
        return new Snapshot(
                tick,
                characterId,
                holdings,
                actors,
                Maps.transformValues(
                        factions,
                        faction -> new Snapshot.OfFaction(faction.holdings(), faction.story(), byId(faction.views()))),
                changed(LocationTruth::hold),
                changed(LocationTruth::shifts),
                changed(LocationTruth::modifiers),
                changed(LocationTruth::features));
    }

    private <V> Map<String, V> changed(Function<LocationTruth, V> part) {
        return byId(Maps.filterEntries(
                Maps.transformValues(truth.touched(), part::apply),
                entry -> !entry.getValue().equals(part.apply(truth.indexed().truth(entry.getKey())))));
    }

    private <V> Map<String, V> byId(Map<Integer, V> byIndex) {
        Map<String, V> byId = new LinkedHashMap<>();
        byIndex.forEach((index, value) ->
                byId.put(truth.indexed().topology().cell(index).id(), value));
        return byId;
    }

    Faction factionOf(String characterId) {
        return requireNonNull(factions.get(actor(characterId).factionId()));
    }

    /** Throws a {@link ProblemException} if there is no such character. */
    Actor actor(String characterId) {
        return Known.get(actors, characterId, "character");
    }

    double holding(String characterId, Holding holding) {
        Map<String, Double> kept = switch (holding.per()) {
            case WORLD -> holdings;
            case FACTION -> factionOf(characterId).holdings();
            case CHARACTER -> actor(characterId).holdings();
        };
        return kept.getOrDefault(holding.id(), holding.start());
    }

    /** Its facts must be settled. */
    Moment holding(String characterId, Holding holding, double amount) {
        return switch (holding.per()) {
            case WORLD -> {
                PMap<String, Double> next = holdings.plus(holding.id(), amount);
                yield new Moment(tick, truth, current.under(next, truth::get), next, factions, actors);
            }
            case FACTION -> with(factionOf(characterId).holding(holding.id(), amount));
            case CHARACTER -> with(characterId, actor(characterId).holding(holding.id(), amount));
        };
    }

    Moment at(long next) {
        return new Moment(next, truth, current, holdings, factions, actors);
    }

    Moment with(WorldTruth nextTruth, CurrentFacts nextFacts) {
        return new Moment(tick, nextTruth, nextFacts, holdings, factions, actors);
    }

    Moment with(Faction faction) {
        return new Moment(tick, truth, current, holdings, factions.plus(faction.id(), faction), actors);
    }

    Moment with(String characterId, Actor actor) {
        return new Moment(tick, truth, current, holdings, factions, actors.plus(characterId, actor));
    }
}
