package dev.landwright.citadel;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.common.collect.HashMultiset;
import com.google.common.collect.Lists;
import com.google.common.collect.Multiset;
import dev.landwright.citadel.library.CitadelWorks;
import dev.landwright.citadel.library.Template;
import dev.landwright.facts.FactTable;
import dev.landwright.facts.Facts;
import dev.landwright.pack.catalog.citadel.Favours;
import dev.landwright.problem.ProblemException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ExpeditionTest {
    private static final CitadelWorks CITADELS = Sites.BUILT_IN;

    private static List<Template> rolls(CitadelWorks citadels, PlanetProfile profile, int count) {
        Random random = new Random(1);
        return Stream.generate(
                        () -> citadels.template(citadels.roll(profile, random).templateId()))
                .limit(count)
                .toList();
    }

    private static Multiset<String> classes(PlanetProfile profile) {
        return HashMultiset.create(Lists.transform(rolls(CITADELS, profile, 500), Template::shapeClass));
    }

    @Test
    void theProfileWeightsTheClassAndOnlyArtificialWorldsAreEngineered() {
        Multiset<String> desert = classes(new PlanetProfile("DESERT", 5, null, "PLAINS"));
        Multiset<String> mountains = classes(new PlanetProfile("MOUNTAINOUS", 5, null, "HILLS"));
        assertThat(desert.count("SPRAWLING")).isGreaterThan(5 * mountains.count("SPRAWLING"));
        assertThat(desert.elementSet()).containsOnly("COMPACT", "TERRACED", "LINEAR", "IRREGULAR", "SPRAWLING");
        assertThat(classes(new PlanetProfile("ARTIFICIAL", 5, null, "PLAINS"))).containsOnly("ENGINEERED");
    }

    @Test
    void theProfileWeightsTemplatesWithinAClass() {
        Random random = new Random(1);
        ToDoubleFunction<PlanetProfile> length = profile -> Stream.generate(
                        () -> CITADELS.rollInClass("TERRACED", profile, random, List.of()))
                .limit(500)
                .mapToDouble(found ->
                        CITADELS.template(found.templateId()).silhouette().measure(Favours.Outline.LONG))
                .average()
                .orElseThrow();
        assertThat(length.applyAsDouble(new PlanetProfile("OCEANIC", 6, "FLOODING", "CRAGS")))
                .isGreaterThan(1.15 * length.applyAsDouble(new PlanetProfile("TERRAN", 6, null, "HILLS")));
    }

    @Test
    void aTemplateSeenLatelyWaitsUntilAllOthersHaveCome() {
        Random random = new Random(1);
        List<String> seen = new ArrayList<>();
        for (int i = 0; i < 16; i++) {
            seen.add(CITADELS.roll(new PlanetProfile("ARTIFICIAL", 5, null, "PLAINS"), random, seen)
                    .templateId());
        }
        assertThat(seen.subList(0, 8)).doesNotHaveDuplicates().isEqualTo(seen.subList(8, 16));
    }

    @Test
    void aClassWithNoSoundTemplateFallsBack() {
        CitadelWorks citadels = CitadelWorks.of(
                Sites.mod("override: {citadel: {shapes: {LINEAR: {footprintCap: 5, weight: 1000000}}}}"));
        assertThat(rolls(citadels, Sites.PLAINS, 20))
                .extracting(Template::shapeClass)
                .containsOnly("ENGINEERED");
        assertThatThrownBy(() -> citadels.rollOnTemplate("linear-15-1", Sites.PLAINS, new Random(1)))
                .hasMessageContaining("linear-15-1: its footprint cap is 4, but that of LINEAR is 5");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            TERRAN | 0  |       | PLAINS | The size is 0, but sizes run from 1 to 10.
            TERRAN | 11 |       | PLAINS | The size is 11, but sizes run from 1 to 10.
            TERAN  | 5  |       | PLAINS | There is no planet type "TERAN". Did you mean "TERRAN"?
            TERRAN | 5  | TAINTS| PLAINS | There is no hazard "TAINTS". Did you mean "TAINT"?
            TERRAN | 5  |       | PLAIN  | There is no terrain "PLAIN". Did you mean "PLAINS"?
            """)
    void aWrongProfileIsNamed(String type, int size, String hazard, String terrain, String message) {
        assertThatThrownBy(() -> CITADELS.roll(new PlanetProfile(type, size, hazard, terrain), new Random(1)))
                .isInstanceOf(ProblemException.class)
                .hasMessage(message);
    }

    @Test
    void anOverlayMustFitItsTemplate() {
        Overlay overlay = CITADELS.rollOnTemplate("compact-06-1", Sites.PLAINS, new Random(1))
                .overlay();
        assertThatThrownBy(() -> CITADELS.settle(new Expedition("compact-6-1", overlay), 0))
                .hasMessage("There is no template \"compact-6-1\". Did you mean \"compact-06-1\"?");
        assertThatThrownBy(() -> CITADELS.settle(new Expedition("compact-07-1", overlay), 0))
                .hasMessageStartingWith("The overlay has 6 plots, but compact-07-1 has 7.");
        Overlay.Ground tainted = new Overlay.Ground("PLAINS", null, new Overlay.Hazard("TAINT", 1), null, Map.of());
        assertThatThrownBy(() -> CITADELS.settle(
                        new Expedition(
                                "compact-06-1", new Overlay(Collections.nCopies(6, tainted), "SOLAR", List.of())),
                        0))
                .hasMessageEndingWith("the first tranche may have no hazard.");
    }

    @Test
    void sprawlIsTheDearestGroundToKeepAtEverySize() {
        for (int size = 1; size <= 10; size++) {
            PlanetProfile profile = new PlanetProfile("TERRAN", size, null, "PLAINS");
            List<Double> taxes = Stream.of("COMPACT", "TERRACED", "IRREGULAR", "SPRAWLING")
                    .map(shape -> CITADELS.rollInClass(shape, profile, new Random(1), List.of()))
                    .map(found -> new Expedition(
                            found.templateId(), new Overlay(found.overlay().plots(), "SOLAR", List.of())))
                    .map(found -> CITADELS.settle(found, 0)
                            .document()
                            .at("/site/sprawl_tax/upkeep_per_slot")
                            .asDouble())
                    .toList();
            assertThat(taxes).isSorted().doesNotHaveDuplicates();
        }
    }

    @Test
    void aLocationsFactsDecideItsProfileAndTheSeedItsSite() {
        Facts bare = Facts.of(new FactTable(Sites.PACK.catalog().facts().keySet()), name -> 0)
                .with("temperature", 10)
                .with("moisture", 50);
        Facts meadow = bare.with("plainsCoverage", 80).with("settlementSuitability", 95);
        Facts peaks = bare.with("mountainCoverage", 70).with("slopeAvg", 80);
        assertThat(CITADELS.profile(meadow)).isEqualTo(new PlanetProfile("TERRAN", 10, null, "PLAINS"));
        assertThat(CITADELS.profile(peaks)).isEqualTo(new PlanetProfile("MOUNTAINOUS", 1, "ROCKFALL", "CRAGS"));
        assertThat(CITADELS.settle(meadow, 1, "L1", 0))
                .isEqualTo(CITADELS.settle(meadow, 1, "L1", 0))
                .isNotEqualTo(CITADELS.settle(meadow, 2, "L1", 0))
                .isNotEqualTo(CITADELS.settle(meadow, 1, "L2", 0));
    }

    @Test
    void theOrderOfDefinitionsDecidesNoRoll() {
        CitadelWorks reordered = CitadelWorks.of(Sites.mod("""
                remove: {citadel: {deposits: [ORE], axes: [fertility]}}
                citadel:
                  deposits: {ORE: {maxMagnitude: 5}}
                  axes: {fertility: {spread: 15}}
                """));
        assertThat(List.copyOf(reordered.catalog().deposits().keySet())).endsWith("ORE");
        for (int seed = 0; seed < 20; seed++) {
            assertThat(reordered.roll(Sites.PLAINS, Citadels.random(seed)))
                    .isEqualTo(CITADELS.roll(Sites.PLAINS, Citadels.random(seed)));
        }
    }
}
