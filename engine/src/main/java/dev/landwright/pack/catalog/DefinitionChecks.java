package dev.landwright.pack.catalog;

import com.google.common.collect.ArrayListMultimap;
import com.google.common.collect.ListMultimap;
import dev.landwright.pack.PlacedBy;
import dev.landwright.source.Position;
import dev.landwright.source.Problems;
import dev.landwright.yaml.Ids;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The checks on classes, families and templates that need more than one value. */
record DefinitionChecks(Catalog catalog, Ids ids, Problems problems) {
    private static final Pattern COLOUR = Pattern.compile("#\\p{XDigit}{6}");

    void run() {
        ListMultimap<Integer, ClassDefinition> priorities = ArrayListMultimap.create();
        for (ClassDefinition each : catalog.classes().values()) {
            Ids.checkSpelling(each.id(), each.position(), problems);
            checkColour(each.colour(), each.position());
            priorities.get(each.priority()).stream()
                    .filter(rival -> !ids.areOfTwoMods(rival.position(), each.position()))
                    .findFirst()
                    .ifPresent(rival -> problems.add(
                            each.position(),
                            each.id() + " has the same priority as " + rival.id()
                                    + ". Change one, so that it is clear which is shown."));
            priorities.put(each.priority(), each);
        }
        for (Family family : catalog.families().values()) {
            Ids.checkSpelling(family.id(), family.position(), problems);
            checkColour(family.colour(), family.position());
            family.count().forEach(count -> checkShared(count, family));
        }
        checkColour(catalog.map().zoneColour(), catalog.map().position());
        catalog.map().stains().values().forEach(stain -> checkColour(stain.colour(), stain.position()));
        Stream.of(catalog.tags(), catalog.conflictTags(), catalog.synergyTags())
                .flatMap(section -> section.values().stream())
                .forEach(tag -> Ids.checkSpelling(tag.id(), tag.position(), problems));
        catalog.features().values().forEach(this::checkTemplate);
        catalog.rarities().values().forEach(rarity -> rarity.count().forEach(count -> count.check(problems)));
        catalog.draws().values().forEach(draw -> draw.check(catalog, problems));
        catalog.story().check(catalog, problems);
    }

    private void checkShared(Count count, Family family) {
        count.check(problems);
        if (count.oneIn() != null && catalog.mixesSources(catalog.membersOf(family))) {
            problems.add(
                    count.position(),
                    family.id() + " holds sources and other templates, whose gates are not known until the sources"
                            + " stand. Give oneIn to its templates instead.");
        }
    }

    private void checkTemplate(FeatureTemplate template) {
        Ids.checkSpelling(template.id(), template.position(), problems);
        template.check(catalog, problems);
        if (template.placedBy() == PlacedBy.SOURCE) {
            for (String fact : template.weights().keySet()) {
                if (catalog.followsFrom(fact, Measure.SOURCE)) {
                    problems.add(
                            template.position(),
                            fact
                                    + (FactChecks.followsLabels(fact, catalog.facts())
                                            ? " follows from classes or tags, which are settled after the sources"
                                            : " follows from where the sources are")
                                    + ", so the source " + template.id() + " cannot weigh it.");
                }
            }
        }
    }

    private void checkColour(String colour, Position at) {
        if (!COLOUR.matcher(colour).matches()) {
            problems.add(at, "\"" + colour + "\" is not a colour. Write six hex digits in quotes, as in \"#7fa650\".");
        }
    }
}
