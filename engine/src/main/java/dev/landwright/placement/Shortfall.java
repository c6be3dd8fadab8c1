package dev.landwright.placement;

import static java.util.stream.Collectors.joining;

import dev.landwright.pack.FeatureTemplate;
import java.util.Map;

/** A template that was placed fewer times than its {@code minCount}; {@code cause} says where the rest were lost. */
public record Shortfall(String templateId, int minCount, int placed, String cause) {
    static Shortfall of(FeatureTemplate template, int placed, Ledger ledger) {
        Map<Outcome, Integer> losses = Decision.tally(ledger.decisions(template.id()));
        losses.remove(Outcome.PLACED);
        int budget = ledger.budgetOf(template.id());
        String cause = budget == placed
                ? "its budget allows only " + budget
                : losses.entrySet().stream()
                        .map(loss -> loss.getKey() + " at " + loss.getValue())
                        .collect(joining(", "));
        return new Shortfall(template.id(), template.minCount(), placed, cause);
    }

    @Override
    public String toString() {
        return templateId + " has a minCount of " + minCount + ", but " + placed + " could be placed: " + cause + ".";
    }
}
