package dev.landwright.check;

import dev.landwright.pack.LocationKind;
import dev.landwright.pack.catalog.Catalog;
import dev.landwright.pack.catalog.FactDefinition;
import dev.landwright.pack.catalog.FeatureTemplate;
import dev.landwright.pack.catalog.LandEffect;
import dev.landwright.pack.catalog.Measure;
import dev.landwright.pack.catalog.Reservation;
import dev.landwright.wording.Known;
import dev.landwright.wording.Suggestions;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;

/** Finds what a Feature is meant to do beyond its own place, and never can: effects, clues and influence. */
record ReachCheck(PartialPack partial, Findings findings) {

    void run() {
        if (!partial.catalogIsSound()) {
            return;
        }
        Catalog catalog = partial.catalog();
        for (FeatureTemplate template : catalog.templates()) {
            if (!catalog.limitsOf(template).isOff()) {
                template.effects().forEach(effect -> checkEffect(template, effect));
                template.clues().values().forEach(clue -> checkClue(template, clue));
            }
        }
        catalog.facts().values().forEach(this::checkKind);
    }

    private void checkEffect(FeatureTemplate template, LandEffect effect) {
        List<LocationKind> reached = effect.reach() == 0 ? template.kinds() : List.of(LocationKind.values());
        Stream.concat(effect.shifts().keySet().stream(), effect.sets().keySet().stream())
                .map(id -> Known.get(partial.catalog().facts(), id, "fact"))
                .filter(fact -> reached.stream().noneMatch(fact.on()::includes))
                .forEach(fact -> findings.dead(
                        effect.position(),
                        fact.id() + " is a fact of " + fact.on() + ", where " + template.id()
                                + " never stands, so this cannot change it. Give the effect a reach."));
    }

    private void checkClue(FeatureTemplate template, Reservation clue) {
        List<FeatureTemplate> choices = clue.anyOf().stream()
                .map(partial.catalog()::template)
                .filter(each -> !partial.catalog().limitsOf(each).isOff())
                .filter(each -> clue.within() > 0 || each.kinds().stream().anyMatch(template.kinds()::contains))
                .toList();
        if (choices.isEmpty()) {
            findings.dead(
                    clue.position(),
                    template.id() + " is never placed: each template of its clue \"" + clue.id()
                            + "\" is turned off, or cannot share a Location with it.");
        }
    }

    private void checkKind(FactDefinition fact) {
        List<String> spread = partial.catalog().templates().stream()
                .map(FeatureTemplate::influence)
                .filter(Objects::nonNull)
                .map(FeatureTemplate.Influence::kind)
                .toList();
        Measure.sourceKindOf(fact.measure())
                .filter(kind -> !spread.contains(kind) && findings.isOwn(fact.position()))
                .ifPresent(kind -> findings.dead(
                        fact.position(),
                        "No source has an influence of the kind \"" + kind + "\", so " + fact.id()
                                + " is the same everywhere." + Suggestions.hint(kind, spread)));
    }
}
