package dev.landwright.location.finished;

import static dev.landwright.location.Strips.VALENAR;
import static dev.landwright.pack.LocationKind.LAND_COASTAL;
import static dev.landwright.pack.LocationKind.LAND_INLAND;
import static dev.landwright.pack.LocationKind.WATER_COAST;
import static dev.landwright.pack.LocationKind.WATER_OPEN;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.common.collect.Lists;
import dev.landwright.Heath;
import dev.landwright.WorldRequest;
import dev.landwright.facts.Facts;
import dev.landwright.location.Border;
import dev.landwright.location.Cell;
import dev.landwright.location.Crossing;
import dev.landwright.location.Outline;
import dev.landwright.location.Point;
import dev.landwright.location.Soundness;
import dev.landwright.location.adopt.SuppliedLocations;
import dev.landwright.location.assembly.Geography;
import dev.landwright.location.derive.FactDerivation;
import dev.landwright.location.graph.Topology;
import dev.landwright.noise.hash.HashNoise;
import dev.landwright.pack.catalog.Catalog;
import dev.landwright.pack.catalog.FactDefinition;
import dev.landwright.pack.catalog.Measure;
import dev.landwright.terrain.Level;
import dev.landwright.world.assembly.GeneratedWorld;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class FinishedLocationsTest {
    private static final List<FinishedLocation> VALE = List.of(
            FinishedLocation.of("a", LAND_INLAND)
                    .named("Älvdal")
                    .bordering("b", "c")
                    .with("plainsCoverage", 52)
                    .with("forestCoverage", 36.5)
                    .in(Level.PROVINCE, "North"),
            FinishedLocation.of("b", LAND_INLAND).bordering("sea").in(Level.PROVINCE, "North"),
            FinishedLocation.of("c", LAND_INLAND),
            FinishedLocation.of("sea", WATER_OPEN));

    @TempDir
    private Path folder;

    private static Geography adopt(SuppliedLocations locations) {
        return locations.toGeography(VALENAR, new HashNoise(), 1);
    }

    private static Geography adopt(List<FinishedLocation> locations) {
        return adopt(SuppliedLocations.of(locations));
    }

    private static Outline square(double left, double top) {
        return new Outline(List.of(List.of(
                new Point(left, top),
                new Point(left + 100, top),
                new Point(left + 100, top + 100),
                new Point(left, top + 100),
                new Point(left, top))));
    }

    private SuppliedLocations read(String name, String text) throws IOException {
        Path file = Files.writeString(folder.resolve(name), text);
        assertThat(SuppliedLocations.areIn(file)).isTrue();
        return SuppliedLocations.read(file, VALENAR);
    }

    private static void assertIsTheVale(SuppliedLocations read) {
        assertThat(adopt(read).cells()).isEqualTo(adopt(VALE).cells());
        assertThat(read.provenance()).isEqualTo(SuppliedLocations.of(VALE).provenance());
    }

    @Test
    void percentSignsTheKindWaterAndAnIndexColumnAreRead() throws IOException {
        assertIsTheVale(read("vale.csv", """
                ;id;name;kind;neighbours;parentProvinceId;plainsCoverage;forestCoverage
                0;a;Älvdal;land;b|c;North;52%;36,5 %
                1;b;;land;sea;North;;
                2;c;;land;;;;
                3;sea;;Water;;;;
                """));
        assertThatThrownBy(() -> read("f.csv", "id,kind,x,y\na,land,5%,1")).hasMessageContaining("x must be a number");
        assertThatThrownBy(() -> read("f.csv", "id,knid\na,land")).hasMessageContaining("Did you mean \"kind\"?");
    }

    @Test
    void fractionsAreNotTakenForPercentages() {
        assertThatThrownBy(() -> adopt(read("f.csv", "id,kind,plainsCoverage,forestCoverage\na,land,0.6,0.4")))
                .hasMessageContaining("multiply fractions by 100");
    }

    @Test
    void gridStepsThatWereTakenForMetresAreReported() throws IOException {
        assertThat(adopt(read("g.csv", "id,kind,neighbours,x,y\na,land,b,1,1\nb,land,c,2,1\nc,land,,2,2"))
                        .notes())
                .anyMatch(note -> note.startsWith("Coordinates are read as metres"));
    }

    @Test
    void whatIsMissingIsMadeAndWhatIsGivenStays() {
        Geography geography = adopt(VALE);
        Soundness.assertSound(geography);
        assertThat(geography.cells())
                .extracting(Cell::kind)
                .containsExactly(LAND_INLAND, LAND_COASTAL, LAND_INLAND, WATER_COAST);
        assertThat(geography.cells().get(0).name()).isEqualTo("Älvdal");
        assertThat(geography.cells())
                .filteredOn(cell -> cell.provinceId().equals("North"))
                .hasSize(2);
        assertThat(geography.notes()).anyMatch(note -> note.endsWith("set the kind of b, sea."));
        assertThat(adopt(Lists.reverse(VALE)).cells()).isEqualTo(geography.cells());
    }

    @Test
    void suppliedCoveragesAreNeitherRescaledNorFilledUp() {
        Geography geography = adopt(VALE);
        Facts facts = FactDerivation.start(VALENAR, new HashNoise(), 1, geography, new Topology(geography.cells()))
                .factsOf(0);
        assertThat(VALENAR.facts().values().stream()
                        .filter(FactDefinition::coverage)
                        .mapToDouble(fact -> facts.get(fact.id()))
                        .sum())
                .isEqualTo(88.5);
        assertThat(facts.get("naturalForest")).isEqualTo(36.5);
    }

    @Test
    void polygonsThatShareASideAreNeighbours() {
        Geography geography = adopt(List.of(
                FinishedLocation.of("a", LAND_INLAND).shaped(List.of(square(0, 0))),
                FinishedLocation.of("b", LAND_INLAND).shaped(List.of(square(100, 0)))));
        assertThat(geography.cells().get(0).polygon()).containsExactly(square(0, 0));
        assertThat(geography.cells().get(0).borders()).containsExactly(new Border("b", 100, 100, 8, Crossing.OPEN));
    }

    @Test
    void aWorldsFactsAndNeighboursAloneMakeAValidWorld() {
        List<FinishedLocation> bare = Heath.WORLD.locations().stream()
                .map(location -> {
                    Map<String, Double> facts = new TreeMap<>(location.facts().asMap());
                    Catalog catalog = Heath.ENGINE.pack().catalog();
                    facts.keySet()
                            .removeIf(fact -> catalog.followsFrom(fact, Measure.ZONE)
                                    || catalog.followsFrom(fact, Measure.SOURCE));
                    List<String> neighbours = location.cell().borders().stream()
                            .map(Border::neighbourId)
                            .toList();
                    return new FinishedLocation(
                            location.id(), "", location.kind(), neighbours, facts, null, List.of(), Map.of());
                })
                .toList();
        GeneratedWorld generation =
                Heath.ENGINE.generate(WorldRequest.defaults().withFinished(SuppliedLocations.of(bare)));
        assertThat(Heath.ENGINE.validate(generation)).isEmpty();
        assertThat(generation.world().features()).isNotEmpty();
        assertThat(Heath.parse(Heath.json(generation.world()))).isEqualTo(generation.world());
    }

    @Test
    void faultsAreListedTogether() {
        assertThatThrownBy(() -> adopt(List.of(
                        FinishedLocation.of("mill", LAND_INLAND)
                                .bordering("mil", "mill")
                                .with("fertilty", 5)
                                .at(1, 1),
                        FinishedLocation.of("wood", LAND_INLAND)
                                .with("forestCoverage", 80)
                                .with("hillCoverage", 30),
                        FinishedLocation.of("wood", WATER_OPEN)
                                .with("fertility", 5)
                                .with("moisture", Double.NaN))))
                .hasMessageContaining("neighbour \"mil\", which is not a Location's id. Did you mean \"mill\"?")
                .hasMessageContaining("\"mill\" is its own neighbour")
                .hasMessageContaining("Did you mean \"fertility\"?")
                .hasMessageContaining("coverages that sum to 110")
                .hasMessageContaining("\"wood\" is listed twice")
                .hasMessageContaining("which is a fact of land only")
                .hasMessageContaining("moisture NaN, which is outside 0..100")
                .hasMessageContaining("\"wood\" has no position, though others do");
    }

    @Test
    void jsonGivesWhatJavaDoes() throws IOException {
        assertIsTheVale(read("vale.JSON", """
                \uFEFF{"locations":[\r
                \t{"locationId":"a","name":"\\u00c4lvdal","kind":"Land","neighbourLocationIds":["b","c"],
                \t "parentProvinceId":"North","facts":{"plainsCoverage":52,"forestCoverage":3.65e1}},
                \t{"locationId":"b","kind":"land-inland","neighbourLocationIds":["sea"],"parentProvinceId":"North"},
                \t{"locationId":"c","kind":"land","parentProvinceId":null}, {"locationId":"sea","kind":"sea"}]}
                """));
    }

    @Test
    void jsonIsReadByItsOwnRules() throws IOException {
        String one = "{\"locations\"\n:[{\"locationId\": \"a\\/b\", \"kind\": \"land\"},]}";

        assertThatThrownBy(() ->
                        adopt(read("slash.json", one.replace("land", "land\", \"neighbourLocationIds\": \"c\\/d"))))
                .hasMessageContaining("\"a/b\" has the neighbour \"c/d\"");
        assertThatThrownBy(() -> read("cut.json", one.substring(0, 40)))
                .hasMessageContainingAll("cut.json:2:", "cut short");
        assertThatThrownBy(() -> read("more.json", one + "\n{}")).hasMessageContaining("more.json:3:1: More follows");
        assertThatThrownBy(() -> read("twice.json", one.replace("kind", "locationId")))
                .hasMessageContaining("given twice");
        assertThatThrownBy(() -> read("key.json", one.replace("kind", "knid")))
                .hasMessageContaining("key.json:2:26: Unknown key \"knid\"");
    }

    @Test
    void aFaultInJsonHasItsLine() {
        assertThatThrownBy(() -> adopt(read("bad.json", """
                        {"locations": [
                          {"locationId": 1, "kind": "land"},
                          {"locationId": 2, "kind": "land", "neighbourLocationIds": [3]}]}
                        """)))
                .hasMessageContaining("bad.json:3:3: Location \"2\" has the neighbour \"3\"");
    }

    @Test
    void aTableGivesWhatJavaDoesHoweverItWasSaved() throws IOException {
        assertIsTheVale(read("vale.csv", """
                id,name,kind,neighbours,parentProvinceId,plainsCoverage,forestCoverage
                a,Älvdal,land,"b,c",North,52,36.5
                b,,land,sea,North
                c,,land
                sea,,sea
                """));
        assertIsTheVale(read("my vale.CSV", """
                \uFEFFThe vale;;;\r
                \r
                Location ID;Kind;Name;Neighbors;# Notes;Forest coverage;Plains coverage;Parent province id\r
                sea;Sea;;;;;;\r
                a;Land;Älvdal;b c;home;36,5;52;North\r
                ;;;;;;;\r
                b;land inland;;sea;;;;North\r
                c;land;;;;;;\r
                """));
    }

    @Test
    void faultsInATableHaveTheirRows() {
        assertThatThrownBy(() -> read("bad.csv", "id,kind,fertilty,moisture,x\na,land,5,wet\nb,bog,5,5,1\n"))
                .hasMessageContaining(
                        "bad.csv:1: The column \"fertilty\" is not a fact of this pack. Did you mean \"fertility\"?")
                .hasMessageContaining("bad.csv:2: moisture")
                .hasMessageContaining("bad.csv:3: \"bog\" is not a kind of Location.")
                .hasMessageContaining("bad.csv:3: This row has only one of x and y.");
    }
}
