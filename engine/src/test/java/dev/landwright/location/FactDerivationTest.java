package dev.landwright.location;

import static dev.landwright.pack.LocationKind.LAND_COASTAL;
import static dev.landwright.pack.LocationKind.LAND_INLAND;
import static dev.landwright.pack.LocationKind.WATER_COAST;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.landwright.facts.Facts;
import dev.landwright.noise.HashNoise;
import dev.landwright.pack.Catalog;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class FactDerivationTest {
    private static final Catalog CATALOG = Strips.modded("""
            facts:
              salt: {group: test, description: Salt., measure: layer.salt, fallback: 7}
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
        assertThat(column(resumed.pinning(List.of(new FactDerivation.Pin(2, "salt", 9))), "haze"))
                .containsExactly(33.333, 6.333, 33.333, 3.0);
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
}
