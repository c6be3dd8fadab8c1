package dev.landwright.location.derive;

import com.google.common.collect.Lists;
import dev.landwright.expression.Aggregate;
import dev.landwright.expression.Formula;
import dev.landwright.expression.LabelTest;
import dev.landwright.expression.Reach;
import dev.landwright.facts.matched.Numbered;
import dev.landwright.facts.matched.Place;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.IntFunction;
import java.util.function.ToDoubleFunction;

/**
 * A map as formulas see it. It keeps each figure that it has worked out for a part of a scope, so what a formula reads must
 * not change once that formula has been evaluated here. Thread-safe.
 */
final class Surroundings {
    private record Figure(Aggregate aggregate, int part) {}

    private final FactPlan plan;
    private final IntFunction<Numbered> factsOf;
    private final IntFunction<Place> labelsOf;
    private final Map<Figure, ToDoubleFunction<Formula.Subject>> figures = new ConcurrentHashMap<>();

    /** Of each place, only the classes and tags are read. */
    Surroundings(FactPlan plan, IntFunction<Numbered> factsOf, IntFunction<Place> labelsOf) {
        this.plan = plan;
        this.factsOf = factsOf;
        this.labelsOf = labelsOf;
    }

    Formula.Subject at(int cell) {
        Numbered own = factsOf.apply(cell);
        return new Formula.Subject() {
            @Override
            public double number(int index) {
                return own.number(index);
            }

            @Override
            public double noise(String purpose, String per) {
                return plan.noise(purpose, per, cell);
            }

            @Override
            public double over(Aggregate aggregate) {
                return figureAt(aggregate, cell).applyAsDouble(this);
            }

            @Override
            public List<String> labels(String field) {
                Place place = labelsOf.apply(cell);
                return switch (field) {
                    case LabelTest.TAGS -> place.tags();
                    case LabelTest.SHOWN ->
                        place.classes().subList(0, Math.min(1, place.classes().size()));
                    default -> place.classes();
                };
            }

            @Override
            public boolean isLand() {
                return plan.topology.cell(cell).kind().isLand();
            }
        };
    }

    private ToDoubleFunction<Formula.Subject> figureAt(Aggregate aggregate, int cell) {
        Reach reach = aggregate.reach();
        if (reach.per().isEmpty()) {
            return aggregate.among(Lists.transform(plan.members(reach, cell), this::at));
        }
        // Not computeIfAbsent: a member's facts may be worked out on demand, from other figures.
        Figure figure = new Figure(aggregate, plan.partOf(reach.per(), cell));
        ToDoubleFunction<Formula.Subject> known = figures.get(figure);
        if (known == null) {
            known = aggregate.among(Lists.transform(plan.members(reach, cell), this::at));
            figures.put(figure, known);
        }
        return known;
    }
}
