package dev.landwright.location.derive;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.Lists;
import dev.landwright.facts.matched.LocationFact;
import dev.landwright.facts.matched.NeighbourFact;
import dev.landwright.facts.matched.Place;
import dev.landwright.location.graph.Topology;
import dev.landwright.rules.Conclusion;
import dev.landwright.rules.FactType;
import dev.landwright.rules.RuleSet;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/** Runs rules whose subject is a Location, with as many of its neighbours as they look at. */
public record LocationRules(Topology topology, IntFunction<Place> places) {
    /** The subjects in one session. More makes Drools' agenda slow, and fewer makes the sessions the cost. */
    public static final int BATCH = 100;

    public void run(RuleSet rules, BiConsumer<Integer, Conclusion> sink) {
        run(rules, IntStream.range(0, topology.size()).boxed().toList(), sink);
    }

    /** The sink takes each conclusion with the index of its Location. */
    public void run(RuleSet rules, List<Integer> indices, BiConsumer<Integer, Conclusion> sink) {
        if (rules.rules().isEmpty()) {
            return;
        }
        for (List<Integer> batch : Lists.partition(indices, BATCH)) {
            List<Object> facts = new ArrayList<>();
            IdentityHashMap<Object, Integer> indexOfSubject = new IdentityHashMap<>();
            for (int index : batch) {
                indexOfSubject.put(addFacts(rules, index, facts), index);
            }
            for (Conclusion conclusion : rules.conclude(facts)) {
                sink.accept(requireNonNull(indexOfSubject.get(conclusion.subject())), conclusion);
            }
        }
    }

    /** Adds what the rules need to see of one Location, and returns the fact that stands for it. */
    public LocationFact addFacts(RuleSet rules, int index, List<Object> facts) {
        LocationFact subject = new LocationFact(places.apply(index));
        facts.add(subject);
        int reach = rules.hops(FactType.NEIGHBOUR);
        if (reach > 0) {
            for (Topology.Hop hop : topology.within(index, reach)) {
                if (hop.hops() > 0) {
                    facts.add(new NeighbourFact(subject, places.apply(hop.index()), hop.hops()));
                }
            }
        }
        return subject;
    }
}
