package dev.landwright.explain;

import dev.landwright.placement.select.Decision;
import dev.landwright.placement.select.Ledger;
import dev.landwright.placement.select.Outcome;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** One template's decisions at every Location, and their ranks. */
final class Standings {
    private final List<Decision> decisions;
    private final List<Integer> ranked;
    private final List<Integer> pastGate;
    private final int[] ranks;

    Standings(Ledger ledger, String templateId) {
        decisions = ledger.decisions(templateId);
        pastGate = IntStream.range(0, decisions.size())
                .filter(index -> ledger.standsPastItsGate(templateId, index))
                .boxed()
                .toList();
        ranked = IntStream.range(0, decisions.size())
                .filter(index -> decisions.get(index).score().hardGate() > 0 && !pastGate.contains(index))
                .boxed()
                .sorted(Comparator.comparingDouble(
                        (Integer index) -> -decisions.get(index).staticScore()))
                .toList();
        ranks = new int[decisions.size()];
        for (int i = 0; i < ranked.size(); i++) {
            ranks[ranked.get(i)] = i + 1;
        }
    }

    Decision at(int location) {
        return decisions.get(location);
    }

    /** The Locations where its gate is open, best first. */
    List<Integer> ranked() {
        return ranked;
    }

    /** The Locations where a hand holds it though its gate is closed. They have no rank, and count as lost at the gate. */
    List<Integer> pastGate() {
        return pastGate;
    }

    int rankOf(int location) {
        return ranks[location];
    }

    /** In the order of the outcomes, and only those that occur. */
    Map<Outcome, Integer> losses() {
        Map<Outcome, Integer> losses = Decision.tally(decisions);
        losses.remove(Outcome.PLACED);
        pastGate.forEach(location -> losses.merge(Outcome.GATE_CLOSED, 1, Integer::sum));
        return losses;
    }
}
