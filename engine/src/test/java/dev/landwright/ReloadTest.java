package dev.landwright;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;

import dev.landwright.engine.Engine;
import dev.landwright.engine.SurveyedMap;
import dev.landwright.pack.load.PackSources;
import dev.landwright.placement.select.StageMemory;
import dev.landwright.source.SourceFile;
import dev.landwright.world.World;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ReloadTest {
    private static final SurveyedMap SURVEY = Heath.ENGINE.survey(Heath.REQUEST);

    private static PackSources with(String path, String text) {
        List<SourceFile> files = new ArrayList<>(Heath.FILES.all());
        files.add(new SourceFile(path, text));
        return PackSources.of(files);
    }

    @Test
    void aKeptSurveyAndKeptRulesGiveTheWorldOfAFreshLoad() {
        String template =
                Heath.WORLD.features().get(Heath.WORLD.features().size() - 1).templateId();
        PackSources edited = with(
                "rules/ban.drl",
                "rule \"Ban\" when $l : Location() then placement.forbid($l, \"" + template + "\"); end");
        Engine reloaded = Heath.ENGINE.reload(edited);

        assertThat(SURVEY.suits(reloaded.pack())).isTrue();
        assertThat(Heath.json(reloaded.generate(SURVEY).world()))
                .isNotEqualTo(Heath.json(Heath.WORLD))
                .isEqualTo(
                        Heath.json(Engine.load(edited).generate(Heath.REQUEST).world()));
    }

    /** Each edit follows the last, so whatever is wrongly kept shows in a later world. */
    @Test
    void editAfterEditGivesTheBytesOfAFreshRun() {
        String hand = "byHand: {h: {seed: 3, edits: [{per: world, facts: {moisture: 70}}]}}\n";
        List<List<String>> edits = List.of(
                List.of("Location(traffic >= 30)", "Location(traffic >= 90)"),
                List.of("allow($l, \"Ash\")", "allow($l, \"Ash\"); placement.forbid($l, \"Grove\")"),
                List.of("Location(wood >= 50)", "Location(wood >= 70)"),
                List.of("placement.favour($c, 1.6)", "placement.favour($c, 4)"),
                List.of("common: {budget: 80", "common: {budget: 20"),
                List.of("(100 - ponds) * trees / 100", "(100 - ponds) * trees / 200"),
                List.of(
                        "(100 - haven)\"}",
                        "alder\"}\n  alder: {group: story, description: It renumbers all., formula: 90 - haven}"),
                List.of("strength: 100, reach: 4", "strength: 100, reach: 3"),
                List.of("names:", hand + "names:"),
                List.of("moisture: 70", "moisture: 60"),
                List.of("60}}]", "60}}, {roll: 2}]"));
        StageMemory memory = new StageMemory();
        Engine live = Heath.ENGINE;
        World last = live.generate(SURVEY, memory).world();
        for (List<String> edit : edits) {
            PackSources files = replaced(live.pack().files(), edit.get(0), edit.get(1));
            live = live.reload(files);
            World world = live.generate(SURVEY, memory).world();

            assertThat(world.features().equals(last.features()))
                    .as("%s leaves the Features", edit)
                    .isFalse();
            assertThat(Heath.json(world))
                    .as("%s", edit)
                    .isEqualTo(Heath.json(Engine.load(files).generate(SURVEY).world()));
            last = world;
        }
    }

    @Test
    void aDefinitionIsKeptUnlessWhatItNamesMayHaveGone() {
        Engine other = Heath.ENGINE.reload(replaced(Heath.FILES, "landBudget: 500", "landBudget: 400"));
        PackSources broken = replaced(Heath.FILES, "  traffic: {", "  trade: {");

        assertThat(other.pack().catalog().template("Inn"))
                .isSameAs(Heath.ENGINE.pack().catalog().template("Inn"));
        assertThatThrownBy(() -> other.reload(broken))
                .hasMessageContaining("catalogs/features.yaml")
                .hasMessage(catchThrowable(() -> Engine.load(broken)).getMessage());
    }

    private static PackSources replaced(PackSources files, String text, String replacement) {
        return PackSources.of(files.all().stream()
                .map(file -> new SourceFile(file.path(), file.text().replace(text, replacement)))
                .toList());
    }

    @Test
    void keptRulesCiteTheLinesWhereTheyNowStand() {
        Engine lowered = Heath.ENGINE.reload(PackSources.of(Heath.FILES.all().stream()
                .map(file -> new SourceFile(file.path(), "\n".repeat(1000) + file.text()))
                .toList()));
        Set<Integer> lines = ConcurrentHashMap.newKeySet();
        lowered.withRules(lowered.rules()
                        .observedBy(found -> lines.add(found.rule().position().line())))
                .generate(SURVEY);

        assertThat(lines).isNotEmpty().allMatch(line -> line > 1000);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "scale: {ridgeHeight: 61}",
                "terrain: {water: {deepening: 5}}",
                "routes: {reach: 7}",
                "world: {wrap: true}",
                "world: {tiles: 'hex:30x20'}",
                "names: {avoid: [zz]}"
            })
    void aSurveyDoesNotSuitAPackThatWouldCutOrMeasureOtherwise(String edit) {
        Engine edited = Heath.ENGINE.reload(with("catalogs/edit.yaml", edit));

        assertThat(SURVEY.suits(edited.pack())).isFalse();
        assertThatThrownBy(() -> edited.generate(SURVEY)).isInstanceOf(IllegalArgumentException.class);
    }

    @Test
    void aSurveyThatFoundNoRoutesDoesNotSuitAPackThatReadsThem() {
        Engine routeless = Heath.ENGINE.reload(PackSources.of(Heath.FILES.all().stream()
                .map(file -> new SourceFile(
                        file.path(), file.text().replaceAll("route\\.\\w+|graph\\.chokepoint", "elevation.mean")))
                .toList()));

        assertThat(routeless.survey(Heath.REQUEST).suits(Heath.ENGINE.pack())).isFalse();
    }
}
