package dev.landwright;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.landwright.engine.Engine;
import dev.landwright.engine.SurveyedMap;
import dev.landwright.pack.load.PackSources;
import dev.landwright.source.SourceFile;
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
                "names: {avoid: [zz]}"
            })
    void aSurveyDoesNotSuitAPackThatWouldCutOrMeasureOtherwise(String edit) {
        Engine edited = Heath.ENGINE.reload(with("catalogs/edit.yaml", edit));

        assertThat(SURVEY.suits(edited.pack())).isFalse();
        assertThatThrownBy(() -> edited.generate(SURVEY)).isInstanceOf(IllegalArgumentException.class);
    }
}
