package dev.landwright.check;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.landwright.pack.PlacedBy;
import dev.landwright.pack.catalog.Count;
import dev.landwright.pack.catalog.Draw;
import dev.landwright.pack.catalog.FairnessMeasure;
import dev.landwright.pack.catalog.Family;
import dev.landwright.pack.catalog.FeatureTemplate;
import dev.landwright.pack.catalog.Scope;
import dev.landwright.pack.catalog.TemplateLimits;
import dev.landwright.wording.Numbers;
import java.util.List;
import java.util.stream.Stream;

/** Finds the counts and draws that no map could satisfy, or that have nothing to act on. */
record CountCheck(PartialPack partial, Findings findings) {

    void run() {
        if (partial.catalogIsSound()) {
            partial.catalog().templates().forEach(this::checkTemplate);
            partial.catalog().draws().values().forEach(this::checkDraw);
            partial.catalog().story().fairness().forEach(this::checkMeasure);
        }
    }

    private void checkTemplate(FeatureTemplate template) {
        TemplateLimits limits = partial.catalog().limitsOf(template);
        if (limits.isOff()) {
            return;
        }
        if (onlyFillsSlots(template)
                && template.count().stream().anyMatch(count -> count.demands() || count.chance() < 1)) {
            findings.dead(
                    template.position(),
                    template.id() + only(template)
                            + ", which no count can add to or call off. Take out its count, or its placedBy.");
        }
        Family family = requireNonNull(partial.catalog().families().get(template.family()));
        for (Count floor : limits.counts()) {
            Stream.concat(limits.counts().stream(), family.count().stream())
                    .filter(ceiling -> ceiling.ceiling() < floor.floor() && encloses(ceiling, floor))
                    .findFirst()
                    .ifPresent(ceiling -> findings.dead(
                            floor.position(),
                            template.id() + " cannot have both " + floor + " and " + ceiling
                                    + ". Change one of them."));
        }
    }

    /** Whether each part of the one scope lies wholly in a part of the other, on any map. */
    private static boolean encloses(Count outer, Count inner) {
        return outer.scope() == Scope.WORLD
                || (outer.scope() == inner.scope() && outer.within() >= inner.within())
                || (outer.scope().compareTo(Scope.REGION) <= 0
                        && inner.within() == 0
                        && outer.scope().compareTo(inner.scope()) > 0);
    }

    private void checkDraw(Draw draw) {
        List<FeatureTemplate> listed = draw.from().entrySet().stream()
                .filter(entry -> entry.getValue() > 0)
                .map(entry -> partial.catalog().template(entry.getKey()))
                .toList();
        if (listed.size() < Math.max(1, draw.pick().least())) {
            findings.dead(
                    draw.position(),
                    draw.id() + " picks " + draw.pick() + ", but lists " + Numbers.count(listed.size(), "template")
                            + " with a weight above 0 under from.");
        }
        int starts = requireNonNullElse(partial.catalog().world().plan().starts(), 1);
        if (draw.distinct()
                && draw.per() == Scope.SHARE
                && starts > 1
                && listed.size() < starts * draw.pick().least()) {
            findings.dead(
                    draw.position(),
                    draw.id() + " gives each of " + starts + " starts " + draw.pick() + " of its own, but lists "
                            + Numbers.count(listed.size(), "template") + ". List more under from.");
        }
        listed.stream()
                .filter(CountCheck::onlyFillsSlots)
                .forEach(template -> findings.dead(
                        draw.position(),
                        template.id() + only(template) + ", so no draw can place it. Take it off the list."));
    }

    private void checkMeasure(FairnessMeasure measure) {
        if (measure.countsFeatures() && measure.topUpIn(partial.catalog()).isEmpty()) {
            findings.dead(
                    measure.position(),
                    "Nothing can raise a start that is behind in " + measure.id()
                            + ", since a draw, chance, most or number limits all that it counts. List some templates under topUp.");
        }
    }

    private static String only(FeatureTemplate template) {
        return template.placedBy() == PlacedBy.HAND ? " only follows pins" : " only fills reservations";
    }

    private static boolean onlyFillsSlots(FeatureTemplate template) {
        return template.placedBy() == PlacedBy.RESERVATION || template.placedBy() == PlacedBy.HAND;
    }
}
