package dev.landwright.cli.authoring;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.landwright.TestFiles;
import dev.landwright.cli.Run;
import dev.landwright.engine.Engine;
import dev.landwright.suite.SaltMod;
import dev.landwright.suite.junit.PackTests;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import javax.xml.parsers.DocumentBuilderFactory;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.DynamicContainer;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.w3c.dom.Element;

class TestCommandTest {
    @TempDir
    Path folder;

    private Path pack;

    @BeforeEach
    void writeThePack() throws IOException {
        pack = folder.resolve("salt mod");
        write("content/pack.yaml", SaltMod.MANIFEST);
        write("catalogs/salt.yaml", SaltMod.CATALOG);
        write("rules/salt.drl", SaltMod.RULES);
        write(
                "rules/Salt.TEST.yml",
                "\uFEFFcases:\r\n  Sweet: {deny: {tags: Salty}}\r\n  <Salé> & \"more\": {expect: {tags: Salty}}\r\n");
    }

    private void write(String path, String text) throws IOException {
        Files.createDirectories(pack.resolve(path).getParent());
        Files.writeString(pack.resolve(path), text);
    }

    @Test
    void aFailureExitsWithOneAndIsInEveryReport() throws Exception {
        Path xml = folder.resolve("reports/junit.xml");
        Run run = Run.of("test", "--pack", pack, "--junit", xml, "--json");
        assertThat(run.exitCode()).isEqualTo(1);
        JsonNode json = new ObjectMapper().readTree(run.out());
        assertThat(json.get("failed").asInt()).isEqualTo(1);
        assertThat(json.at("/tests/1/failures/0/rules/0/conditions/0/at/line").asInt())
                .isEqualTo(3);
        Element failure = (Element) DocumentBuilderFactory.newInstance()
                .newDocumentBuilder()
                .parse(xml.toFile())
                .getElementsByTagName("failure")
                .item(0);
        assertThat(((Element) failure.getParentNode()).getAttribute("name")).isEqualTo("<Salé> & \"more\"");
        assertThat(((Element) failure.getParentNode()).getAttribute("classname"))
                .isEqualTo("rules.Salt");
        assertThat(failure.getTextContent()).contains("rules/salt.drl:3:33: salinity >= 40 || seaAdjacency > 70.5");
    }

    @Test
    void passingTestsStillFailUnderAThreshold() {
        assertThat(Run.of("test", "--pack", pack, "-k", "sweet").exitCode()).isZero();
        Run run = Run.of(
                "test",
                "--pack",
                pack,
                "-k",
                "sweet",
                "--min-coverage",
                50,
                "--min-mutation",
                1,
                "--lcov",
                folder.resolve("lcov.info"));
        assertThat(run.exitCode()).isEqualTo(1);
        assertThat(run.out()).contains("1 test: 1 passed", "Mutation score");
        assertThat(run.err())
                .contains("The coverage is 5.8%, under the 50% that is required.")
                .doesNotContain("The mutation score is");
        assertThat(folder.resolve("lcov.info")).content().startsWith("SF:rules/salt.drl");
    }

    @Test
    void aHostRunsTheSameSuitesAsDynamicTests() throws Throwable {
        DynamicContainer file =
                (DynamicContainer) PackTests.of(Engine.load(pack)).findFirst().orElseThrow();
        List<DynamicTest> tests =
                file.getChildren().map(DynamicTest.class::cast).toList();
        tests.get(0).getExecutable().execute();
        assertThatThrownBy(tests.get(1).getExecutable()::execute)
                .isInstanceOf(AssertionError.class)
                .hasMessageContaining("expected: the tag Salty");
        assertThat(tests.get(1).getTestSourceUri().orElseThrow().toString())
                .endsWith("salt%20mod/rules/Salt.TEST.yml?line=3");
    }

    @Test
    void aFileThatIsNotYamlFailsTheRunAndTheOthersAreRun() throws IOException {
        write("rules/v1.2/slip.test.yaml", "cases: {a: [}\n");
        Path xml = folder.resolve("junit.xml");
        Run run = Run.of("test", "--pack", pack, "-k", "sweet", "--junit", xml, "--coverage");
        assertThat(run.exitCode()).isEqualTo(1);
        assertThat(run.out())
                .contains("FAIL rules/v1.2/slip.test.yaml:1: The whole file", "2 tests: 1 passed, 1 failed.");
        assertThat(run.err()).contains("rules/v1.2/slip.test.yaml:1:", "^");
        assertThat(xml).content().contains("classname=\"rules.v1_2.slip\"", "<failure");
        assertThat(new ObjectMapper()
                        .readTree(Run.of("test", "--pack", pack, "--json").out())
                        .get("problems"))
                .hasSize(1);
    }

    @Test
    void aFailingClaimOffersACommandForItsOwnPack(@TempDir Path mod) {
        TestFiles.write(mod.resolve("content/pack.yaml"), "pack: {id: m, name: M, base: built-in}");
        TestFiles.write(
                mod.resolve("rules/a.test.yaml"),
                "worlds: {none: {seeds: 1, locations: 150, expect: {features: {OreVein: 999}}}}");

        assertThat(Run.of("test", "--pack", mod).out())
                .contains("generate --seed 1 --pack " + mod
                        + " --locations 150 && landwright explain out/world.json --feature OreVein --pack " + mod);
    }
}
