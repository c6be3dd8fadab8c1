package dev.landwright.check;

import static org.assertj.core.api.Assertions.assertThat;

import dev.landwright.pack.load.PackSources;
import dev.landwright.source.SourceFile;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** One mistake neither hides others nor brings false ones with it. */
class OneMistakeTest {
    private static final String MANIFEST = "pack: {id: mod, name: Mod, base: built-in}\n";
    private static final String TAG = "rule \"%s\" when $l : Location(%s > 1) then tags.add($l, \"%s\"); end\n";

    private static List<String> problems(SourceFile... files) {
        return Mods.brief(
                PackCheck.withoutCitadels(PackSources.of(List.of(files))).problems());
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aSlipInYamlHidesOnlyWhatItsFileMayDefine(boolean inManifest) {
        String slip = "tags: {Salty: {description: d}}\nfacts: {salt: [\n";
        assertThat(problems(
                        new SourceFile("content/pack.yaml", MANIFEST + (inManifest ? slip : "")),
                        new SourceFile("content/z.yaml", inManifest ? "" : slip),
                        new SourceFile("catalogs/b.yaml", "tags: {Odd: {descripton: d}}"),
                        new SourceFile(
                                "rules/a.drl",
                                TAG.formatted("A", "salt", "Salty")
                                        + TAG.formatted("B", "fertilty", "Salty")
                                        + TAG.formatted("C", "salt", "Fertle"))))
                .satisfiesExactly(
                        each -> assertThat(each).startsWith("catalogs/b.yaml:1: Unknown key \"descripton\""),
                        each -> assertThat(each).contains("This is not valid YAML"),
                        each -> assertThat(each).startsWith("rules/a.drl:2: Location has no fact \"fertilty\""),
                        each -> assertThat(each).startsWith("rules/a.drl:3: \"Fertle\" is not defined"));
    }

    @Test
    @Tag("slow")
    void aSlipInAnyFileOfAWholePackIsItsOnlyProblem() {
        List<SourceFile> files = PackSources.builtIn().all();
        for (SourceFile broken : PackSources.builtIn().catalogs()) {
            assertThat(problems(files.stream()
                            .map(file -> file.path().equals(broken.path())
                                    ? new SourceFile(file.path(), file.text() + "\n[")
                                    : file)
                            .toArray(SourceFile[]::new)))
                    .as(broken.path())
                    .hasSize(1);
        }
    }

    @Test
    void anOverrideThatCannotBeReadIsNoClash() {
        String name = "The old roads were guarded by towers";
        assertThat(problems(
                        new SourceFile("content/pack.yaml", MANIFEST + "override: {rules: [" + name + "]\n"),
                        new SourceFile("rules/a.drl", TAG.formatted(name, "fertility", "Fertile"))))
                .singleElement()
                .asString()
                .contains("This is not valid YAML");
    }

    @ParameterizedTest
    @CsvSource({"10001, the limit is 10000", "20000, limit of 400000 words"})
    void aLimitOnRulesIsTheOnlyFinding(int count, String limit) {
        String rules = IntStream.range(0, count)
                .mapToObj(n -> TAG.formatted(n, "fertility", "Fertile"))
                .collect(Collectors.joining());
        CheckReport report = PackCheck.withoutCitadels(PackSources.of(
                Stream.concat(PackSources.builtIn().all().stream(), Stream.of(new SourceFile("rules/a.drl", rules)))
                        .toList()));
        assertThat(Mods.brief(report.problems())).singleElement().asString().contains(limit);
        assertThat(report.warnings()).isEmpty();
    }
}
