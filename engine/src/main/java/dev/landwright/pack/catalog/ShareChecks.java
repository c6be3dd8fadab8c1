package dev.landwright.pack.catalog;

import static java.util.Objects.requireNonNull;

import dev.landwright.expression.Formula;
import dev.landwright.pack.PlacedBy;
import dev.landwright.source.Position;
import dev.landwright.source.Problems;
import java.util.stream.Stream;

/** Shares follow from where the starts are, so nothing that is settled before those may read them. */
record ShareChecks(Catalog catalog, Problems problems) {

    void run() {
        StoryProfile.Zones zones = catalog.story().zones();
        StoryProfile.Start start = catalog.story().start();
        refuse(Stream.of(catalog.routes().cost(), catalog.routes().anchors()), "routes are found");
        refuse(Stream.ofNullable(zones).map(StoryProfile.Zones::score), "zones are chosen");
        if (start != null) {
            refuse(Stream.of(start.score()), "the starts are chosen");
            refuse(start.fairness().values().stream().flatMap(FairnessMeasure::formulas), "the starts are made fair");
        }
        catalog.classes().values().forEach(each -> refuse(DataFields.formulasIn(each.data()), "classes are given"));
        catalog.features().values().stream()
                .filter(template -> template.placedBy() == PlacedBy.SOURCE)
                .forEach(this::checkSource);
    }

    private void checkSource(FeatureTemplate source) {
        refuse(DataFields.formulasIn(source.data()), "the sources are placed");
        source.weights().keySet().stream()
                .filter(catalog::followsShares)
                .forEach(fact -> add(source.position(), fact, "the source " + source.id() + " is placed"));
        Stream.of(
                        catalog.limitsOf(source).counts().stream(),
                        requireNonNull(catalog.families().get(source.family())).count().stream(),
                        catalog.draws().values().stream()
                                .filter(draw -> draw.from().containsKey(source.id()))
                                .map(Draw::count))
                .flatMap(counts -> counts)
                .filter(count -> count.scope() == Scope.SHARE)
                .forEach(count -> add(count.position(), "per: share", "the source " + source.id() + " is placed"));
    }

    private void refuse(Stream<Formula> formulas, String step) {
        formulas.forEach(formula -> {
            formula.callsPerShare().forEach(call -> add(call.position(), "per share", step));
            formula.names().stream()
                    .filter(name -> catalog.followsShares(name.name()))
                    .forEach(name -> add(name.position(), name.name(), step));
        });
    }

    private void add(Position at, String what, String step) {
        problems.add(
                at,
                what + " needs the starts' shares, which are known only after " + step
                        + ". Use another scope, such as region.");
    }
}
