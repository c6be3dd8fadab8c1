package dev.landwright.cli.citadel;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.google.common.io.Resources;
import dev.landwright.TestFiles;
import dev.landwright.citadel.library.CitadelWorks;
import dev.landwright.cli.Run;
import dev.landwright.pack.load.LoadedPack;
import dev.landwright.pack.load.PackSources;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CitadelCommandTest {
    private static final ObjectMapper JSON = new ObjectMapper();

    @TempDir
    Path folder;

    private Path mod(String catalog) {
        TestFiles.write(folder.resolve("my mod/content/pack.yaml"), "pack: {id: mod, name: Mod, base: built-in}");
        TestFiles.write(folder.resolve("my mod/catalogs/mod.yaml"), catalog);
        return folder.resolve("my mod");
    }

    @Test
    void allSixtyRowsOfCapsMatch() throws IOException {
        List<String> expected = Resources.readLines(Resources.getResource("citadel/caps.csv"), StandardCharsets.UTF_8);
        JsonNode rows = JSON.readTree(Run.of("citadel", "caps", "--json").out());
        assertThat(rows).hasSize(60);
        assertThat(rows.get(0).propertyStream().map(Map.Entry::getKey).collect(joining(",")))
                .isEqualTo(expected.get(0));
        assertThat(rows.valueStream()
                        .map(row -> row.valueStream().map(JsonNode::asText).collect(joining(","))))
                .containsExactlyElementsOf(expected.subList(1, 61));
    }

    @Test
    void aSettledSiteIsStoredAndDrawnAgain() throws IOException {
        Path file = folder.resolve("new folder/site.json");
        Path picture = folder.resolve("site.png");
        Run settled = Run.of("citadel", "settle", "--shape", "compact", "--size", 5, "--out", file, "--png", picture);
        assertThat(settled.out())
                .startsWith("Guaranteed level 4")
                .contains("Hard cap: level 5 (a potential ceiling", "5 of 12 plots revealed");
        assertThat(ImageIO.read(picture.toFile()).getWidth()).isGreaterThan(300);
        assertThat(Run.of("citadel", "show", file).out()).isEqualTo(settled.out());
        assertThat(Run.of("citadel", "show", file, "--level", 5).out())
                .contains("now at level 5", "AS1")
                .doesNotContain("░");
        assertThat(Run.of("citadel", "show", file, "--level", 6).err()).contains("Level 5 is the hard cap");
        assertThat(JSON.readTree(Run.of("citadel", "show", file, "--json").out())
                        .at("/unrevealed/0")
                        .fieldNames())
                .toIterable()
                .containsExactly("x", "y");
    }

    @Test
    void theTerminalDrawingShowsBuildingsLinksAndFog() {
        Path pack = mod("""
                override: {citadel: {chances: {ownTerrain: 1, deposit: 0, feature: 0, hazard: 0}}}
                citadel:
                  templates:
                    mine:
                      shape: IRREGULAR
                      cells: |
                        @#-##
                        ##.##
                        ...##
                        ...##
                """);
        Path file = folder.resolve("site.json");
        assertThat(Run.of("citadel", "settle", "--template", "mine", "--pack", pack, "--out", file)
                        .out()
                        .lines())
                .containsSequence(
                        "     0    1    2    3    4",
                        "   ┌────┬────┐    ┌────┬────┐",
                        " 0 │@HD1│ MI1│╌╌╌╌│ pla│░░░░│",
                        "   ├────┼────┤    ├────┼────┤");
    }

    @Test
    void settlingNeverReplacesACitadelOrAHostsKeys() throws IOException {
        Path file = Files.writeString(folder.resolve("planet.json"), "\uFEFF{\r\n\"mass\": 5.97200000000000000000010}");
        assertThat(Run.of("citadel", "settle", "--out", file).exitCode()).isZero();
        String stored = Files.readString(file);
        assertThat(stored).contains("5.97200000000000000000010");
        assertThat(Run.of("citadel", "settle", "--seed", 2, "--out", file).err())
                .contains("planet.json: This document already holds a citadel");
        assertThat(Run.of("citadel", "show", file, "--png", file).err()).contains("This is not a picture of a citadel");
        assertThat(file).hasContent(stored);
    }

    @Test
    void wrongInputGetsAClearError() throws IOException {
        PackSources.builtIn().all().stream()
                .filter(file -> !file.path().startsWith("catalogs/citadel/"))
                .forEach(file -> TestFiles.write(folder.resolve(file.path()), file.text()));
        Path cut = Files.writeString(folder.resolve("cut.json"), "{\"formatVersion\": 1,\n \"site\": {");
        Map.of(
                        List.of("settle", "--size", 11), "The size is 11, but sizes run from 1 to 10.",
                        List.of("caps", "--size", 0), "The size is 0, but sizes run from 1 to 10.",
                        List.of("settle", "--template", "linear-7-1"),
                                "There is no template \"linear-7-1\". Did you mean \"linear-07-1\"?",
                        List.of("show", cut), "cut.json:2:11: The JSON is damaged or cut short here.",
                        List.of("verify", "--pack", folder), "The pack \"valenar\" has no citadel.")
                .forEach((arguments, message) -> {
                    Run run = Run.of(Stream.concat(Stream.of("citadel"), arguments.stream())
                            .toArray());
                    assertThat(run.err()).contains(message);
                    assertThat(run.exitCode()).isEqualTo(1);
                });
        assertThat(Run.of("citadel", "show").exitCode()).isEqualTo(2);
    }

    @Test
    void whatTheForgePrintsIsACatalogFileThatVerifies() throws IOException {
        Path pack = mod(Run.of("citadel", "forge", "--size", 6, "--seed", 9).out());
        Run verified = Run.of("citadel", "verify", "--pack", pack, "--json");
        assertThat(verified.exitCode()).isZero();
        assertThat(JSON.readTree(verified.out()).get("templates").asInt())
                .isEqualTo(CitadelWorks.of(LoadedPack.builtIn()).templates().size() + 6);
    }

    @Test
    void renumberingMendsTheLibraryAfterTheScheduleChanges() {
        String change = "override: {citadel: {levels: {1: {revealed: 0.5}}}}\n";
        Run broken = Run.of("citadel", "verify", "--pack", mod(change));
        assertThat(broken.exitCode()).isEqualTo(1);
        assertThat(broken.err()).contains("but the schedule is");
        String renumbered =
                Run.of("citadel", "forge", "--renumber", "--pack", mod(change)).out();
        assertThat(Run.of("citadel", "verify", "--pack", mod(change + "remove: {citadel: [templates]}\n" + renumbered))
                        .out())
                .startsWith("Proved");
    }

    @Test
    void theSheetShowsEveryClass() throws IOException {
        Path picture = folder.resolve("sheet.png");
        assertThat(Run.of("citadel", "show", "--size", 4, "--png", picture).out())
                .contains(
                        "COMPACT, 10 plots",
                        "TERRACED, 12",
                        "LINEAR, 13",
                        "IRREGULAR, 14",
                        "SPRAWLING, 16",
                        "ENGINEERED, 12");
        assertThat(ImageIO.read(picture.toFile()).getHeight()).isGreaterThan(800);
    }
}
