package dev.landwright.location;

import static dev.landwright.pack.LocationKind.LAND_COASTAL;
import static dev.landwright.pack.LocationKind.LAND_INLAND;
import static dev.landwright.pack.LocationKind.WATER_COAST;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.landwright.facts.Facts;
import dev.landwright.location.assembly.Geography;
import dev.landwright.location.derive.FactDerivation;
import dev.landwright.location.graph.Topology;
import dev.landwright.noise.hash.HashNoise;
import dev.landwright.pack.catalog.Catalog;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FactDerivationTest {
    private static final Catalog CATALOG = Strips.modded("""
            facts:
              salt: {group: test, description: Salt., measure: layer.salt, min: 0, max: 100, fallback: 7}
              crust: {group: test, description: Crust., formula: salt / 3, on: land}
              haze: {group: test, description: Haze., formula: sumAround(crust)}
            """);
    private static final Map<String, double[]> SALT = Map.of("layer.salt", new double[] {10, 250, -4, 30});

    private static Geography strip(Map<String, double[]> measures, Map<String, double[]> supplied) {
        return Strips.of(measures, supplied, LAND_INLAND, LAND_INLAND, LAND_COASTAL, WATER_COAST);
    }

    private static FactDerivation derive(Geography geography) {
        return FactDerivation.start(CATALOG, new HashNoise(), 1, geography, new Topology(geography.cells()));
    }

    private static List<Double> column(FactDerivation derivation, String fact) {
        return derivation.facts().stream().map(facts -> facts.get(fact)).toList();
    }

    @Test
    void valuesAreClampedRoundedAndKeptToTheirSurface() {
        FactDerivation derivation = derive(strip(SALT, Map.of()));
        assertThat(column(derivation, "salt")).containsExactly(10.0, 100.0, 0.0, 30.0);
        assertThat(column(derivation, "crust")).containsExactly(3.333, 33.333, 0.0, 0.0);
    }

    @Test
    void laterMeasuresGiveWhatEarlyOnesWouldAndLeaveTheOriginalAlone() {
        FactDerivation bare = derive(strip(Map.of(), Map.of()));
        assertThat(bare.with(SALT).facts())
                .isEqualTo(derive(strip(SALT, Map.of())).facts());
        assertThat(column(bare, "salt")).containsOnly(7.0);
    }

    @Test
    void suppliedFactsOutlastMeasuresAndFeedFormulas() {
        double none = Double.NaN;
        FactDerivation derivation = derive(strip(Map.of(), Map.of("crust", new double[] {none, 60, none, none})))
                .with(SALT);
        assertThat(column(derivation, "crust")).containsExactly(3.333, 60.0, 0.0, 0.0);
        assertThat(column(derivation, "haze")).containsExactly(60.0, 3.333, 60.0, 0.0);
    }

    @Test
    void aPinOnAStoredWorldReachesItsDependentsAndTheirNeighbours() {
        Geography geography = strip(SALT, Map.of());
        List<Facts> facts = derive(geography).facts();
        List<Location> stored = new ArrayList<>();
        for (Cell cell : geography.cells()) {
            stored.add(new Location(cell, facts.get(stored.size()), List.of(), List.of(), 0, List.of()));
        }
        FactDerivation resumed =
                FactDerivation.resume(CATALOG, new HashNoise(), 1, stored, new Topology(geography.cells()));
        assertThat(resumed.facts()).isEqualTo(facts);
        stored.set(2, Strips.pinned(stored.get(2), Map.of("salt", 9.0)));
        FactDerivation pinned =
                FactDerivation.resume(CATALOG, new HashNoise(), 1, stored, new Topology(geography.cells()));
        assertThat(column(pinned.byItsOwnFormulas(), "haze")).containsExactly(33.333, 6.333, 33.333, 3.0);
    }

    @Test
    void faultyDefinitionsAreReportedTogether() {
        assertThatThrownBy(() -> Strips.modded("""
                        facts:
                          height: {group: test, description: A., measure: elevation.maen}
                          empty: {group: test, description: B.}
                          hops: {group: test, description: C., formula: 1}
                          soil-depth: {group: test, description: D., formula: 1, fallback: 101}
                        """))
                .hasMessageContaining("There is no measure \"elevation.maen\". Did you mean \"elevation.")
                .hasMessageContaining("empty has neither a measure nor a formula")
                .hasMessageContaining("\"hops\" already means something in rules")
                .hasMessageContaining("\"soil-depth\" cannot name a fact")
                .hasMessageContaining("101, is outside its range 0..100");
    }

    private static FactDerivation derive(String fact, Map<String, double[]> measures, Map<String, double[]> supplied) {
        Geography geography = strip(measures, supplied);
        Catalog catalog = Strips.modded("facts: {own: {group: test, description: Own., " + fact + "}}");
        return FactDerivation.start(catalog, new HashNoise(), 1, geography, new Topology(geography.cells()));
    }

    @Test
    void aLayerThatTheMapLacksNeedsAStatedFallback() {
        assertThatThrownBy(() -> derive("measure: layer.slt", SALT, Map.of()))
                .hasMessageContaining(
                        "own reads the layer \"slt\", which this map does not have. Did you mean \"salt\"?");
        assertThat(column(derive("measure: layer.slt, fallback: 0", SALT, Map.of()), "own"))
                .containsOnly(0.0);
        assertThat(column(derive("measure: layer.slt", SALT, Map.of("own", new double[] {1, 2, 3, 4})), "own"))
                .containsExactly(1.0, 2.0, 3.0, 4.0);
    }

    @Test
    void aLayerIsClampedOnlyToARangeThatItsAuthorChose() {
        Map<String, double[]> latitude = Map.of("layer.latitude", new double[] {-40, 0, 66, Double.NaN});
        assertThatThrownBy(() -> derive("measure: layer.latitude", latitude, Map.of()))
                .hasMessageContaining("runs from -40 to 66 on this map, but own would be clamped to 0..100.");
        assertThat(column(derive("measure: layer.latitude, min: -30", latitude, Map.of()), "own"))
                .containsExactly(-30.0, 0.0, 66.0, 0.0);
    }

    @ParameterizedTest
    @CsvSource({
        "elevation.mean, 2500",
        "elevation.min, -4000",
        "elevation.max, 8849",
        "temperature.mean, -12",
        "area, 375",
        "graph.bodySize, 900",
        "river.length, 180"
    })
    void aMeasureBringsItsOwnRange(String measure, double value) {
        Map<String, double[]> measures = Map.of(measure, new double[] {value, value, value, value});
        assertThat(column(derive("measure: " + measure, measures, Map.of()), "own"))
                .containsOnly(value);
        assertThat(column(derive("min: 1, max: 2, measure: " + measure, measures, Map.of()), "own"))
                .containsOnly(value < 0 ? 1.0 : 2.0);
    }
}
