package dev.landwright.pack.catalog.play;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.Sets;
import dev.landwright.source.Problems;
import java.util.stream.Stream;

/** The checks on a trigger. */
record TriggerChecks(PlayCatalog play, ContentChecks content, Problems problems) {
    void run(Trigger trigger) {
        boolean atWork =
                !trigger.during().isEmpty() || !trigger.duringFamilies().isEmpty();
        boolean nowhere = trigger.per() == Trigger.Subject.WORLD || trigger.per() == Trigger.Subject.FACTION;
        Effects effects = trigger.effects();
        refuse(
                trigger.every() == null && !trigger.onEntry() && !atWork,
                trigger,
                "never fires. Give it every, onEntry, during or duringFamilies.");
        refuse(
                trigger.per() != Trigger.Subject.CHARACTER && (trigger.onEntry() || atWork),
                trigger,
                "fires on what a character does, so it cannot be per " + trigger.per() + ".");
        refuse(trigger.spoils() && !trigger.onEntry() && !atWork, trigger, "has no journey or attempt to spoil.");
        refuse(
                trigger.from() == null
                        && (trigger.unseen() || !trigger.templates().isEmpty() || effects.movesFeature()),
                trigger,
                "speaks of a Feature, so say which under \"from:\".");
        refuse(
                trigger.from() == Trigger.Source.TARGET && (trigger.onEntry() || trigger.every() != null),
                trigger,
                "comes from the target of an attempt, so it can fire only during one.");
        refuse(
                nowhere && (trigger.from() != null || effects.needsLocation()),
                trigger,
                "is per " + trigger.per() + ", which has no Location. It can only change holdings and send signals.");
        refuse(
                trigger.per() == Trigger.Subject.LAND && !effects.assigns().isEmpty(),
                trigger,
                "fires for many Locations, so it cannot assign one value. Use \"gives\".");
        refuse(
                effects.siteState() != null && effects.site() == null,
                trigger,
                "makes a Site, so say which under \"site:\".");
        for (String id : Sets.union(effects.gives().keySet(), effects.assigns().keySet())) {
            Holding.Keeper keeper = requireNonNull(play.holdings().get(id)).per();
            refuse(
                    keeper.compareTo(narrowest(trigger)) > 0,
                    trigger,
                    "is per " + trigger.per() + ", so it cannot tell whose " + id + " to change: that is per " + keeper
                            + ".");
        }
        ContentChecks.Reads reads = switch (trigger.per()) {
            case WORLD -> ContentChecks.Reads.WORLD;
            case FACTION -> ContentChecks.Reads.FACTION;
            default -> trigger.from() == null ? ContentChecks.Reads.LOCATION : ContentChecks.Reads.FEATURE;
        };
        Stream.concat(Stream.of(trigger.when(), trigger.chance()), effects.formulas())
                .forEach(formula -> content.formula(formula, reads));
        content.effects(effects);
    }

    private static Holding.Keeper narrowest(Trigger trigger) {
        return switch (trigger.per()) {
            case WORLD -> Holding.Keeper.WORLD;
            case FACTION, CORE, LAND -> Holding.Keeper.FACTION;
            case CHARACTER -> Holding.Keeper.CHARACTER;
        };
    }

    private void refuse(boolean faulty, Trigger trigger, String why) {
        if (faulty) {
            problems.add(trigger.position(), trigger.id() + " " + why);
        }
    }
}
