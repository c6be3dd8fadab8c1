package dev.landwright.studio;

import static com.google.common.collect.ImmutableSet.toImmutableSet;

import dev.landwright.Game;
import dev.landwright.pack.catalog.Catalog;
import dev.landwright.play.moves.GameState;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The facts of the dossiers, across the map.
 *
 * @param facts each that is known somewhere
 * @param values of the fact that was asked for, by the id of each Location in which it is known
 */
record KnownFacts(List<KnownFact> facts, Map<String, Double> values) {

    /** @param spreads whether any kind of Feature spreads it, so that it changes as time passes */
    record KnownFact(String id, String unit, boolean spreads) {}

    static KnownFacts of(Game game, @Nullable String asked) {
        GameState state = GameState.of(game.playthrough());
        Catalog catalog = state.book().catalog();
        List<Integer> sighted = state.sighted();
        Set<String> spreading = state.book().play().features().values().stream()
                .flatMap(template -> Stream.ofNullable(template.pressure()))
                .flatMap(pressure -> pressure.spreads().keySet().stream())
                .collect(toImmutableSet());
        // A resource is known by its level alone.
        List<KnownFact> facts = new TreeMap<>(catalog.facts())
                .values().stream()
                        .filter(fact ->
                                !state.book().play().knowledge().resources().containsKey(fact.id()))
                        .filter(fact -> sighted.stream().anyMatch(index -> state.knows(index, fact.id())))
                        .map(fact -> new KnownFact(fact.id(), fact.unit(), spreading.contains(fact.id())))
                        .toList();
        Map<String, Double> values = new TreeMap<>();
        facts.stream()
                .map(KnownFact::id)
                .filter(id -> id.equals(asked))
                .forEach(id -> sighted.stream()
                        .filter(index -> state.knows(index, id))
                        .forEach(index -> values.put(
                                state.cell(index).id(), state.facts(index).get(id))));
        return new KnownFacts(facts, values);
    }
}
