package dev.landwright.studio;

import dev.landwright.Game;
import dev.landwright.pack.catalog.Catalog;
import dev.landwright.play.moves.GameState;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * The facts of the dossiers, across the map.
 *
 * @param facts each that is known somewhere
 * @param values of the fact that was asked for, by the id of each Location in which it is known
 */
record KnownFacts(List<KnownFact> facts, Map<String, Double> values) {

    record KnownFact(String id, String unit) {}

    static KnownFacts of(Game game, @Nullable String asked) {
        GameState state = GameState.of(game.playthrough());
        Catalog catalog = state.book().catalog();
        List<Integer> sighted = state.sighted();
        // A resource is known by its level alone.
        List<KnownFact> facts = new TreeMap<>(catalog.facts()).values().stream()
                .filter(fact -> !state.book().play().knowledge().resources().containsKey(fact.id()))
                .filter(fact -> sighted.stream().anyMatch(index -> state.knows(index, fact.id())))
                .map(fact -> new KnownFact(fact.id(), fact.unit()))
                .toList();
        Map<String, Double> values = new TreeMap<>();
        facts.stream()
                .map(KnownFact::id)
                .filter(id -> id.equals(asked))
                .forEach(id -> sighted.stream()
                        .filter(index -> state.knows(index, id))
                        .forEach(index -> values.put(state.cell(index).id(), state.facts(index).get(id))));
        return new KnownFacts(facts, values);
    }
}
