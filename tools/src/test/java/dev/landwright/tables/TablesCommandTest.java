package dev.landwright.tables;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.landwright.TestFiles;
import dev.landwright.cli.Run;
import dev.landwright.diff.Edits;
import dev.landwright.engine.Engine;
import dev.landwright.pack.load.PackSources;
import dev.landwright.source.SourceFile;
import dev.landwright.table.Cells;
import dev.landwright.table.Table;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TablesCommandTest {
    private static final String IRONWAY = "../examples/ironway";
    private static final String TEMPLATES = "catalogs/features.table.csv";
    private static final String GATES = "rules/gates.table.csv";

    @TempDir
    Path folder;

    private Path export(Object... options) {
        Path mod = folder.resolve("balance");
        Run run = Run.of(
                Stream.concat(Stream.of("tables", mod), Stream.of(options)).toArray());
        assertThat(run.exitCode()).as(run.err()).isZero();
        return mod;
    }

    private List<String> locationsAndFeatures(Object... options) throws IOException {
        Path out = Files.createTempDirectory(folder, "out");
        Run run = Run.of(
                Stream.concat(Stream.of("generate", "--seed", 3, "--locations", 300, "--out", out), Stream.of(options))
                        .toArray());
        assertThat(run.exitCode()).as(run.err()).isZero();
        JsonNode world = new ObjectMapper().readTree(out.resolve("world.json").toFile());
        assertThat(world.get("features")).isNotEmpty();
        return List.of(world.get("locations").toString(), world.get("features").toString());
    }

    /** The built-in pack, with the tables in the place of the files that they were written from. */
    private Path packOfTablesAlone(Path mod) throws IOException {
        Path pack = folder.resolve("alone");
        for (SourceFile file : PackSources.builtIn().all()) {
            if (!file.path().matches("catalogs/features/.*|rules/gates/.*|.*\\.test\\.yaml")) {
                TestFiles.write(pack.resolve(file.path()), file.text());
            }
        }
        for (String table : List.of(TEMPLATES, GATES)) {
            TestFiles.write(
                    pack.resolve(table), Files.readString(mod.resolve(table)).replaceAll("([,;])override\\1", "$1$1"));
        }
        return pack;
    }

    @Test
    @Tag("slow")
    void uneditedTablesChangeNoByteOfTheLocationsOrFeatures() throws IOException {
        Path mod = export();
        List<String> plain = locationsAndFeatures();

        assertThat(locationsAndFeatures("--mod", mod)).isEqualTo(plain);
        assertThat(locationsAndFeatures("--pack", packOfTablesAlone(mod))).isEqualTo(plain);
    }

    @ParameterizedTest
    @ValueSource(strings = {"--decimal-comma=false", "--decimal-comma"})
    void theTablesHoldAllThatTheirFilesDidAndOverrideNothing(String style) throws IOException {
        Path mod = export(style);
        Engine modded = Engine.load(PackSources.read(mod));

        assertThat(Edits.between(
                        Engine.load(PackSources.builtIn()), Engine.load(PackSources.read(packOfTablesAlone(mod)))))
                .isEmpty();
        assertThat(modded.pack().overridings()).isEmpty();
        assertThat(modded.rules().overridings()).isEmpty();
    }

    @Test
    void halvingAColumnShowsInDiff() throws IOException {
        Path mod = export("--pack", IRONWAY);
        assertThat(Run.of("check", "--strict", "--pack", IRONWAY, "--mod", mod).exitCode())
                .isZero();
        halve(mod.resolve(TEMPLATES), "weights.traffic");
        halve(mod.resolve(GATES), "farmland >=");

        assertThat(Run.of("diff", "--pack", IRONWAY, "--mod", mod, "--locations", 300)
                        .out())
                .contains(
                        "changed features.Colliery.weights.traffic: 0.2 -> 0.1",
                        "changed features.Port.weights.traffic: 0.7 -> 0.35",
                        "changed rule \"Towns grow on wheat\": farmland >= 40 -> farmland >= 20")
                .containsPattern("Seed \\d+: \\d+ Features before");
    }

    private static void halve(Path file, String heading) {
        Table table = Table.parse(SourceFile.read(file, ""), List.of("change"));
        StringBuilder text = new StringBuilder(Cells.line(table.columns()));
        for (Table.Row row : table.rows()) {
            List<Object> cells = new ArrayList<>();
            for (String each : table.columns()) {
                String cell = row.text(cells.size());
                cells.add(each.equals(heading) && !cell.isEmpty() ? (Object) (Double.parseDouble(cell) / 2) : cell);
            }
            text.append(Cells.line(cells));
        }
        TestFiles.write(file, text.toString());
    }

    @Test
    void anEarlierExportIsNeverOverwritten() throws IOException {
        Path mod = export("--pack", IRONWAY);
        TestFiles.write(mod.resolve(GATES), "edited");

        assertThat(Run.of("tables", mod, "--pack", IRONWAY).err()).contains("already holds");
        assertThat(Files.readString(mod.resolve(GATES))).isEqualTo("edited");
    }

    @Test
    void aGateThatExtendsAnotherOrLooksAroundIsLeftOutAndNamed() {
        Path pack = folder.resolve("more");
        TestFiles.write(pack.resolve("content/pack.yaml"), "pack: {id: more, name: More, base: ironway}");
        TestFiles.write(pack.resolve("rules/more.drl"), """
                rule "Heir" extends "Towns grow on wheat" when Location(this == $l, river > 5) then placement.allow($l, "Spa"); end
                rule "Nosy" when $l : Location() exists Neighbour(of == $l, coal > 5) then placement.forbid($l, "Spa"); end
                """);
        Path mod = folder.resolve("balance");

        assertThat(Run.of("tables", mod, "--pack", IRONWAY, "--mod", pack).out())
                .contains("7 gates", "\"Heir\"", "\"Nosy\"");
        assertThat(Run.of("check", "--pack", IRONWAY, "--mod", mod).err()).contains("more");
        assertThat(Run.of("check", "--pack", IRONWAY, "--mod", mod, "--mod", pack)
                        .exitCode())
                .isZero();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "=", "=1+1", "-0.15", "+a", "@a", "2..5", "1/2", "1-2", "007", "1e3", "3 May", "Mai 3", "12:30", "TRUE",
                "'a", "'2"
            })
    void textThatASpreadsheetWouldConvertIsGuardedAndComesBack(String text) {
        String csv = new Grid("features", List.of("name"), new TreeMap<>(Map.of("A", Map.of("name", text)))).csv(false);

        assertThat(csv).endsWith(",'" + text + "\n");
        assertThat(Table.parse(new SourceFile("", csv), List.of("name"))
                        .rows()
                        .get(0)
                        .text(2))
                .isEqualTo(text);
    }
}
