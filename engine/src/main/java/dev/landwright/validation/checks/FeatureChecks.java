package dev.landwright.validation.checks;

import com.google.common.collect.HashMultiset;
import com.google.common.collect.Lists;
import com.google.common.collect.Multiset;
import dev.landwright.facts.matched.Place;
import dev.landwright.pack.PlacedBy;
import dev.landwright.pack.catalog.Catalog;
import dev.landwright.pack.catalog.FeatureTemplate;
import dev.landwright.placement.Shortfall;
import dev.landwright.placement.select.Board;
import dev.landwright.placement.select.Budgets;
import dev.landwright.placement.select.Conflicts;
import dev.landwright.placement.select.Gates;
import dev.landwright.placement.select.Lack;
import dev.landwright.placement.select.Placed;
import dev.landwright.placement.select.Preferences;
import dev.landwright.validation.Invariant;
import dev.landwright.wording.Numbers;
import dev.landwright.world.World;
import java.util.ArrayList;
import java.util.List;

/** Lays the Features down again in their order, and asks of each whether it could stand where it does. */
record FeatureChecks(
        Catalog catalog,
        Board board,
        List<Place> places,
        Gates gates,
        Conflicts conflicts,
        Preferences preferences,
        Budgets budgets,
        Violations violations) {
    private static final double ROUNDING = 0.001;

    void run(World world, List<Placed> features) {
        List<String> starts = world.startLocationIds();
        board.startingAt(starts);
        double[] startHops = board.topology()
                .measuredHopsFrom(index -> starts.contains(places.get(index).id()));
        List<Placed> contenders = new ArrayList<>();
        List<Preferences.Question> questions = new ArrayList<>();
        for (Placed feature : features) {
            FeatureTemplate template = feature.template();
            int location = feature.location();
            boolean byHand = board.pins().holds(feature.id());
            if (!byHand) {
                checkSurroundings(feature);
            }
            if (!feature.origin().laterPart()) {
                if (!byHand) {
                    checkBudgets(feature);
                }
                budgets.spend(template, location);
            }
            if (!byHand && !feature.origin().reserved() && !feature.origin().laterPart()) {
                contenders.add(feature);
                questions.add(preferences.ask(
                        board.candidate(template, location, places.get(location), (int) startHops[location]),
                        location,
                        board));
            }
            board.add(feature);
        }
        checkSynergies(contenders, questions);
        checkMinimums(world.shortfalls());
    }

    private void checkSurroundings(Placed feature) {
        FeatureTemplate template = feature.template();
        boolean allowed = feature.origin().laterPart()
                ? gates.letsGrow(template.id(), feature.location())
                : gates.isOpen(template.id(), feature.location());
        if (!allowed) {
            violations.add(Invariant.GATES, feature.id() + " stands where its gate is closed.");
        }
        int minSpacing = catalog.limitsOf(template).minSpacing();
        String wholeId = feature.origin().wholeId();
        board.nearest(template, feature.location(), minSpacing, wholeId)
                .ifPresent(near -> violations.add(
                        Invariant.SPACING,
                        feature.id() + " is " + Numbers.count(near.hops(), "hop") + " from "
                                + near.feature().id() + "; its minSpacing is " + minSpacing + "."));
        for (Conflicts.Conflict conflict :
                conflicts.against(template, feature.location(), wholeId, board, places::get)) {
            violations.add(
                    Invariant.CONFLICTS,
                    feature.id() + " and " + conflict.featureId() + " break the rule " + conflict.rule() + ".");
        }
    }

    private void checkBudgets(Placed feature) {
        if (feature.origin().step() != PlacedBy.RESERVATION) {
            String leftOut = budgets.whyLeftOut(feature.template(), feature.location());
            if (leftOut != null) {
                violations.add(Invariant.BUDGETS, feature.id() + " was not drawn. " + leftOut);
            }
            budgets.exceededBy(feature.template(), feature.location())
                    .forEach(budget -> violations.add(Invariant.BUDGETS, feature.id() + " exceeds " + budget + "."));
        }
    }

    private void checkMinimums(List<Shortfall> reported) {
        Multiset<String> excused = HashMultiset.create(Lists.transform(reported, Shortfall::templateId));
        for (Lack lack : budgets.lacks()) {
            if (!excused.remove(lack.subject())) {
                violations.add(Invariant.BUDGETS, lack + ", and the world reports no shortfall.");
            }
        }
    }

    private void checkSynergies(List<Placed> contenders, List<Preferences.Question> questions) {
        List<Preferences.Leaning> inCompany = preferences.judge(questions);
        List<Preferences.Leaning> alone = preferences.judge(
                Lists.transform(questions, each -> new Preferences.Question(each.candidate(), List.of())));
        for (int i = 0; i < contenders.size(); i++) {
            Placed feature = contenders.get(i);
            double synergy = inCompany.get(i).synergy();
            boolean favoured = synergy > alone.get(i).synergy();
            if (!(Math.abs(synergy - feature.origin().score().synergy()) <= ROUNDING)) {
                violations.add(
                        Invariant.SYNERGY,
                        feature.id() + " records a synergy of "
                                + Numbers.text(feature.origin().score().synergy()) + ", but the rules give "
                                + Numbers.text(synergy) + ".");
            } else if (favoured != (feature.origin().step() == PlacedBy.SYNERGY)
                    || (!favoured && feature.template().placedBy() == PlacedBy.SYNERGY)) {
                violations.add(
                        Invariant.SYNERGY,
                        feature.id()
                                + (favoured
                                        ? " owes its place to a synergy, but does not say so."
                                        : " needs a Feature to favour it, and none does."));
            }
        }
    }
}
