package dev.landwright.citadel;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.google.common.collect.Lists;
import dev.landwright.citadel.library.CitadelWorks;
import dev.landwright.citadel.library.Template;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

class CitadelPropertiesTest {
    private static final CitadelWorks CITADELS = Sites.BUILT_IN;

    @Test
    @Tag("slow")
    void tenThousandRollsReachTheirGuaranteedLevelByPlay() {
        Set<String> templates = new HashSet<>();
        for (int seed = 0; seed < 10_000; seed++) {
            Citadel citadel = Sites.anySite(seed);
            templates.add(citadel.expedition().templateId());
            Caps caps = citadel.caps();
            assertThat(citadel.view().plots())
                    .as("seed %d", seed)
                    .allMatch(plot -> plot.ground().hazard() == null);
            for (int level = 2; level <= caps.guaranteedMaxLevel(); level++) {
                Citadel begun = Player.readyForNextLevel(citadel).beginUpgrade(200_000, 0);
                citadel = begun.completeUpgrade(begun.view().upgrade().completesAt());
                assertThat(revealed(citadel).size())
                        .as("seed %d", seed)
                        .isEqualTo(caps.revealedByLevel().get(level - 1));
            }
            assertThat(citadel.level()).as("seed %d", seed).isEqualTo(caps.guaranteedMaxLevel());
        }
        assertThat(templates).hasSameSizeAs(CITADELS.templates());
    }

    @Test
    @Tag("slow")
    void noMoveShrinksTheRevealOrSpoilsTheDocument() {
        int levelsLost = 0;
        for (int seed = 0; seed < 100; seed++) {
            Random random = new Random(seed);
            Citadel citadel = Sites.anySite(seed);
            for (int turn = 0; turn < 60; turn++) {
                Citadel before = citadel;
                try {
                    citadel = Sites.any(moves(before, random), random).get();
                } catch (Refusal refused) {
                    continue;
                }
                assertThat(revealed(citadel)).as("seed %d", seed).containsAll(revealed(before));
                assertThat(CITADELS.open(citadel.document()))
                        .as("seed %d", seed)
                        .isEqualTo(citadel);
                levelsLost += citadel.level() < before.level() ? 1 : 0;
            }
        }
        assertThat(levelsLost).isGreaterThan(50);
    }

    @Test
    void aCancelledUpgradeChangesNothing() {
        for (int seed = 0; seed < 500; seed++) {
            Citadel site = Sites.anySite(seed);
            Citadel ready = Player.readyForNextLevel(
                    Steward.develop(site, 1 + seed % (site.caps().guaranteedMaxLevel() - 1)));
            Citadel begun = ready.beginUpgrade(200_000, seed);
            assertThat(revealed(begun)).isEqualTo(revealed(ready));
            assertThat(begun.document()).isNotEqualTo(ready.document());
            assertThat(begun.cancelUpgrade().document().toString())
                    .as("seed %d", seed)
                    .isEqualTo(ready.document().toString());
        }
    }

    @Test
    void traitsNeverChangeTheTopologyAndAnExpeditionReproducesItsGrid() {
        Random random = new Random(1);
        for (Template template : CITADELS.templates()) {
            Expedition one = CITADELS.rollOnTemplate(template.id(), Sites.anyProfile(random), random);
            Expedition other = CITADELS.rollOnTemplate(template.id(), Sites.anyProfile(random), random);
            Citadel first = CITADELS.settle(one, 7);
            Citadel second = CITADELS.settle(other, 7);
            assertThat(one).isNotEqualTo(other);
            assertThat(topology(first)).as(template.id()).isEqualTo(topology(second));
            assertThat(first.caps()).isEqualTo(second.caps());
            Expedition recovered = Steward.develop(first, first.caps().cHard()).expedition();
            assertThat(CITADELS.settle(recovered, 7).document())
                    .as(template.id())
                    .isEqualTo(first.document());
        }
    }

    @Test
    void foggedPlotsLeakNothing() {
        for (int seed = 0; seed < 500; seed++) {
            Citadel site = Sites.anySite(seed);
            Citadel citadel = Steward.develop(site, 1 + seed % 2);
            if (citadel.view().unrevealed().isEmpty()) {
                continue;
            }
            Citadel twin = CITADELS.open(withOtherSecrets(citadel));
            assertThat(twin.expedition()).isNotEqualTo(citadel.expedition());
            assertThat(twin.view()).as("seed %d", seed).isEqualTo(citadel.view());
            for (Spot fogged : citadel.view().unrevealed()) {
                String refusal = "FOGGED: Plot " + fogged + " is not revealed yet.";
                assertThat(Stream.<Supplier<?>>of(
                                        () -> twin.place("MINE", fogged),
                                        () -> twin.clearHazard(fogged, 0),
                                        () -> twin.clearLink(twin.view().core(), fogged, 0),
                                        () -> twin.remove(fogged),
                                        () -> twin.upgradeBuilding(fogged))
                                .map(Sites::outcome))
                        .containsOnly(refusal);
                assertThat(citadel.view().links())
                        .noneMatch(
                                link -> link.from().equals(fogged) || link.to().equals(fogged));
            }
        }
    }

    /** Changes every trait under the fog, the order in which it lifts, and the template's id. */
    private static ObjectNode withOtherSecrets(Citadel citadel) {
        ObjectNode document = citadel.document();
        document.withObjectProperty("site").put("template_id", "secret");
        List<ObjectNode> fogged = document.get("plots")
                .valueStream()
                .filter(plot -> !plot.get("revealed").asBoolean())
                .map(ObjectNode.class::cast)
                .toList();
        List<JsonNode> tranches =
                Lists.reverse(fogged.stream().map(plot -> plot.get("tranche")).toList());
        for (int i = 0; i < fogged.size(); i++) {
            ObjectNode plot = fogged.get(i)
                    .put("terrain", "secret")
                    .put("clear_cost", 999)
                    .set("tranche", tranches.get(i));
            plot.putObject("hazard").put("kind", "secret").put("sev", 9);
            plot.putObject("deposit").put("resource", "secret").put("mag", 9);
            plot.putObject("feature").put("id", "secret");
            plot.putObject("axes").put("secret", 9);
        }
        return document;
    }

    private static List<Supplier<Citadel>> moves(Citadel citadel, Random random) {
        CitadelView view = citadel.view();
        Spot spot = Sites.any(revealed(citadel), random);
        Link link = view.links().isEmpty() ? new Link(spot, spot, 0, false) : Sites.any(view.links(), random);
        return List.of(
                () -> citadel.place(
                        Sites.any(CITADELS.catalog().buildings().keySet(), random), spot, random.nextBoolean()),
                () -> citadel.upgradeBuilding(spot),
                () -> citadel.remove(spot),
                () -> citadel.clearHazard(spot, Sites.RICH),
                () -> citadel.clearLink(link.from(), link.to(), Sites.RICH),
                () -> view.levelReached() < view.guaranteedMaxLevel()
                        ? Player.readyForNextLevel(citadel).beginUpgrade(200_000, 0)
                        : citadel,
                () -> citadel.completeUpgrade(random.nextInt(300)),
                citadel::cancelUpgrade);
    }

    private static List<Spot> revealed(Citadel citadel) {
        return citadel.view().plots().stream().map(CitadelView.Plot::at).toList();
    }

    private static List<JsonNode> topology(Citadel citadel) {
        return Stream.of("x", "y", "tranche", "revealed")
                .flatMap(key -> citadel.document().findValues(key).stream())
                .toList();
    }
}
