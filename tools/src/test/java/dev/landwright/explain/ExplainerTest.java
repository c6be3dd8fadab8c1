package dev.landwright.explain;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.ObjectMapper;
import dev.landwright.WorldRequest;
import dev.landwright.check.Mods;
import dev.landwright.engine.Engine;
import dev.landwright.location.Location;
import dev.landwright.pack.LocationKind;
import dev.landwright.pack.catalog.FeatureTemplate;
import dev.landwright.pack.load.PackSources;
import dev.landwright.placement.Feature;
import dev.landwright.placement.select.Outcome;
import dev.landwright.source.SourceFile;
import dev.landwright.wording.Numbers;
import dev.landwright.world.World;
import dev.landwright.world.assembly.GeneratedWorld;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ExplainerTest {
    private static final Engine VALENAR = Engine.builtIn();
    private static final GeneratedWorld MADE =
            VALENAR.generate(WorldRequest.defaults().withSeed(3).withLocations(300));
    private static final World WORLD = MADE.world();
    private static final Explainer EXPLAINER = new Explainer(VALENAR, WORLD);

    @Test
    void agreesWithPlacementForEveryLocationAndTemplate() {
        Set<String> stored = WORLD.features().stream().map(Feature::id).collect(Collectors.toSet());
        Set<Outcome> seen = EnumSet.noneOf(Outcome.class);
        for (FeatureTemplate template : VALENAR.pack().catalog().templates()) {
            for (Location location : WORLD.locations()) {
                FeatureExplanation why = EXPLAINER.feature(template.id(), location.id());
                String id = Feature.idOf(template.id(), location.id(), 1);
                seen.add(why.outcome());
                assertThat(why.outcome() == Outcome.PLACED).as(id).isEqualTo(stored.contains(id));
                assertThat(why.outcome())
                        .as(id)
                        .isEqualTo(MADE.ledger()
                                .decision(template.id(), location.id())
                                .outcome());
                assertThat(stored.containsAll(why.rivalIds())).as(id).isTrue();
                boolean open = template.kinds().contains(location.kind())
                        && fired(why, "placement.allow")
                        && !fired(why, "placement.forbid");
                assertThat(why.rank() > 0).as(id).isEqualTo(open);
                why.gate()
                        .forEach(rule ->
                                assertThat(rule.failed().isEmpty()).as(id).isEqualTo(rule.fired()));
            }
        }
        assertThat(seen)
                .contains(Outcome.PLACED, Outcome.GATE_CLOSED, Outcome.BUDGET, Outcome.SPACING, Outcome.CAPACITY);
    }

    private static boolean fired(FeatureExplanation why, String verb) {
        return why.gate().stream()
                .anyMatch(rule -> rule.fired() && rule.conclusions().stream().anyMatch(text -> text.startsWith(verb)));
    }

    @Test
    void givesAPlacedFeatureTheScoreThatTheWorldStores() {
        assertThat(WORLD.features())
                .filteredOn(feature -> !feature.id().contains("#"))
                .isNotEmpty()
                .allSatisfy(feature -> assertThat(EXPLAINER
                                .feature(feature.templateId(), feature.locationId())
                                .score())
                        .isEqualTo(feature.origin().score()));
    }

    @Test
    void tracesAgreeWithTheClassesAndTagsOfTheWorld() {
        for (Location location : WORLD.locations().subList(100, 160)) {
            LocationExplanation why = EXPLAINER.location(location.id());
            assertThat(withAFiredRule(why.classes())).isEqualTo(location.classes());
            assertThat(withAFiredRule(why.tags())).isEqualTo(location.tags());
            assertThat(why.derivedClass()).isEqualTo(location.derivedClass());
            assertThat(why.warnings()).isEmpty();
        }
    }

    private static List<String> withAFiredRule(List<LocationExplanation.Label> labels) {
        return labels.stream()
                .filter(label -> label.rules().stream().anyMatch(RuleTrace::fired))
                .map(LocationExplanation.Label::id)
                .toList();
    }

    @Test
    void aFunnelEndsAtWhatWasPlacedAndNamesTheNearestMiss() {
        Funnel funnel = EXPLAINER.funnel("OreVein");
        List<String> placed = WORLD.features().stream()
                .filter(feature -> feature.templateId().equals("OreVein"))
                .map(Feature::locationId)
                .toList();
        assertThat(funnel.placed()).extracting(Funnel.Entry::locationId).containsExactlyInAnyOrderElementsOf(placed);
        assertThat(funnel.stages().get(funnel.stages().size() - 1).left()).isEqualTo(placed.size());
        Location richestShut = WORLD.locations().stream()
                .filter(each -> MADE.ledger().decision("OreVein", each.id()).outcome() == Outcome.GATE_CLOSED)
                .max(Comparator.comparingDouble(each -> each.fact("orePotential")))
                .orElseThrow();
        assertThat(funnel.nearestToGate().get(0).reason())
                .endsWith(", was " + Numbers.text(richestShut.fact("orePotential")) + ".");
        assertThat(ExplanationText.of(funnel)).contains("gate closed", "Nearest to opening its gate");
    }

    @Test
    void saysSoWhenThePackHasChanged() {
        Engine changed = Engine.load(PackSources.of(List.of(
                new SourceFile("content/pack.yaml", "pack: {id: mod, name: Mod, base: built-in}"),
                new SourceFile(
                        "rules/mod.drl",
                        "rule \"No ore\" when $l : Location(land) then placement.forbid($l, \"OreVein\"); end"))));
        Feature vein = WORLD.features().stream()
                .filter(each -> each.templateId().equals("OreVein"))
                .findFirst()
                .orElseThrow();
        FeatureExplanation why = new Explainer(changed, WORLD).feature("OreVein", vein.locationId());
        assertThat(why.reason()).isEqualTo("The rule \"No ore\" (rules/mod.drl:1) forbids it: land.");
        assertThat(why.warnings())
                .singleElement()
                .asString()
                .startsWith("The pack has changed since")
                .contains("remove");
    }

    @Test
    void resultsArePlainJson() {
        String start = WORLD.startLocationId();
        assertThat(Stream.of(
                        EXPLAINER.overview(),
                        EXPLAINER.location(start),
                        EXPLAINER.funnel("OreVein"),
                        EXPLAINER.feature("OreVein", start)))
                .allMatch(result ->
                        new ObjectMapper().valueToTree(result).get("warnings").isArray());
    }

    @Test
    void suggestsTheNameThatWasMeant() {
        assertThatThrownBy(() -> EXPLAINER.funnel("OreVain")).hasMessageEndingWith("Did you mean \"OreVein\"?");
        assertThatThrownBy(() -> EXPLAINER.location("Nowhere at all")).hasMessageStartingWith("There is no Location");
    }

    @Test
    void theNearestMissesCountWhatForbidsThem() {
        Engine mod = Engine.load(Mods.of(
                "features: {Well: {name: W, description: d, family: Water, rarity: rare, kinds: [land-inland], weights: {moisture: 1}}}",
                """
                rule "Wells" when $l : Location(fertility >= 65) then placement.allow($l, "Well"); end
                rule "Steep" when $l : Location(land, slopeAvg > 4 && isLand > 0) then placement.forbid($l, "Well"); end
                """));
        ToDoubleFunction<Location> barren = at -> Math.max(0, 65 - at.fact("fertility")) / 65;
        ToDoubleFunction<Location> steep = at -> Math.max(0, at.fact("slopeAvg") - 4) / 4;
        List<Double> nearest = WORLD.locations().stream()
                .filter(at -> at.kind() == LocationKind.LAND_INLAND)
                .filter(at -> (barren.applyAsDouble(at) > 0) != (steep.applyAsDouble(at) > 0))
                .map(at -> Numbers.stored(barren.applyAsDouble(at) + steep.applyAsDouble(at)))
                .sorted()
                .limit(5)
                .toList();

        List<Funnel.Entry> misses = new Explainer(mod, WORLD).funnel("Well").nearestToGate();

        assertThat(misses)
                .map(miss -> WORLD.location(miss.locationId()))
                .map(at -> Numbers.stored(barren.applyAsDouble(at) + steep.applyAsDouble(at)))
                .isEqualTo(nearest);
        assertThat(misses).anyMatch(miss -> miss.reason().contains("forbids it: slopeAvg > 4, was 4."));
    }

    @Test
    void aNumberIsNeverRoundedAcrossItsThreshold() {
        Engine mod = Engine.load(Mods.of(
                "features: {Well: {name: W, description: d, family: Water, rarity: rare, kinds: [land-inland], weights: {moisture: 1}}}",
                """
                rule "Wells" when $l : Location(isLand * 17.9996 >= 18, isLand / 3 > 0.3333)
                    accumulate(Neighbour(of == $l, $land : isLand); $most : max($land * 0.9999); $most >= 1)
                then placement.allow($l, "Well"); end
                """));

        FeatureExplanation why = new Explainer(mod, WORLD).feature("Well", WORLD.startLocationId());

        assertThat(why.gate().get(0).conditions())
                .map(ConditionTrace::found)
                .satisfiesExactly(
                        found -> assertThat(found).startsWith("was 17.9996 "),
                        found -> assertThat(found).startsWith("was 0.33333 "),
                        found -> assertThat(found).endsWith("$most was 0.9999"));
    }

    @Test
    void aRuleThatForbidsSaysSoWithAllItsReasons() {
        Engine mod = Engine.load(Mods.of("", """
                rule "Ban" when $l : Location(land, isLand > 0.5) then placement.forbid($l, "OreVein"); end
                rule "Never" when $l : Location(isLand > 1) then placement.forbid($l, "OreVein"); end
                """));
        Explainer explainer = new Explainer(mod, WORLD);
        String start = WORLD.startLocationId();

        assertThat(ExplanationText.of(explainer.feature("OreVein", start)))
                .contains("\"Ban\" fired, and forbids it", "so does not forbid it", "does not hold: isLand > 1, was 1");
        assertThat(ExplanationText.of(explainer.location(start), true))
                .contains("forbids it: land; isLand > 0.5, was 1.");
        assertThat(explainer.funnel("OreVein").conditions())
                .allMatch(each -> each.forbids() == List.of("Ban", "Never").contains(each.rule()));
    }

    @Test
    void aFunnelAccountsForCountsAndDraws() {
        Engine mod = Engine.load(Mods.of("""
                draws: {crossing: {from: {Ford: 0, RoadTrace: 1}}}
                override: {features: {RoadTrace: {count: {number: 900}}}}
                """, ""));
        Explainer explainer = new Explainer(mod, WORLD);

        assertThat(ExplanationText.of(explainer.funnel("Ford")))
                .contains("The draw \"crossing\" picked RoadTrace for the world.", "not drawn");
        assertThat(ExplanationText.of(explainer.funnel("RoadTrace")))
                .contains(
                        "RoadTrace: 900 in the world; ", "A count asks for 900 of RoadTrace", "A count called for it");
    }
}
