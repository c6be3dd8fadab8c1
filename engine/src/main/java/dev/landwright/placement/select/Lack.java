package dev.landwright.placement.select;

import static java.util.stream.Collectors.joining;

import dev.landwright.pack.catalog.Catalog;
import dev.landwright.pack.catalog.Scope;
import dev.landwright.placement.Shortfall;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;

/** The parts of a world in which one count is not met. */
public final class Lack {
    private final Budget worst;
    private final Quota quota;
    private final int parts;

    Lack(List<Budget> lacking) {
        worst = Collections.max(lacking, Comparator.comparingInt(budget -> budget.least - budget.used));
        quota = worst.quota;
        parts = lacking.size();
    }

    /** As {@link Shortfall#templateId()} has it. */
    public String subject() {
        return quota.subject.name();
    }

    Shortfall explained(Catalog catalog, Ledger ledger) {
        List<Decision> decisions = quota.subject.templates().stream()
                .map(catalog::template)
                .flatMap(template ->
                        quota.parts.members(worst.part).stream().map(location -> ledger.decision(template, location)))
                .toList();
        Map<Outcome, Integer> losses = Decision.tally(decisions);
        losses.remove(Outcome.PLACED);
        String where = quota.count.scope() == Scope.WORLD
                ? ""
                : "in " + quota.parts.name(worst.part)
                        + (parts > 1 ? ", the worst of " + parts + " that fall short, " : ", ");
        String cause = losses.isEmpty()
                ? "every Location has one"
                : losses.entrySet().stream()
                        .map(loss -> loss.getKey() + " at " + loss.getValue())
                        .collect(joining(", "));
        String budget = decisions.stream()
                .filter(decision -> decision.outcome() == Outcome.BUDGET)
                .findFirst()
                .map(decision -> " (" + ledger.obstacleOf(decision) + ")")
                .orElse("");
        return new Shortfall(subject(), worst.least, worst.used, where + cause + budget);
    }

    @Override
    public String toString() {
        return "A count asks for " + worst.least + " of " + quota.name(worst.part) + ", but " + worst.used
                + " were placed";
    }
}
