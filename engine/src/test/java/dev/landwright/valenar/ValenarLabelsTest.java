package dev.landwright.valenar;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.base.Splitter;
import dev.landwright.TrialLocation;
import dev.landwright.pack.LocationKind;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class ValenarLabelsTest {
    @ParameterizedTest(name = "{0} at {1}, but not at {2}")
    @CsvSource(delimiter = '|', textBlock = """
            OpenPlains    | plainsCoverage=70 forestCoverage=14.9 wetlandCoverage=14.9 | plainsCoverage=69.9 forestCoverage=15 wetlandCoverage=15
            WoodedPlains  | plainsCoverage=30 forestCoverage=25 slopeAvg=34.9 | plainsCoverage=29.9 forestCoverage=24.9 slopeAvg=35
            RiverMeadow   | plainsCoverage=25 moisture=55 fertility=55 tinyWaterCoverage=5 | plainsCoverage=24.9 moisture=54.9 fertility=54.9 tinyWaterCoverage=4.9
            RiverMeadow   | plainsCoverage=25 moisture=55 fertility=55 riverSize=20 | plainsCoverage=24.9 moisture=54.9 fertility=54.9 riverSize=0
            RiverMeadow   | plainsCoverage=25 moisture=55 fertility=55 lakeAdjacency=1 | fertility=54.9 lakeAdjacency=0
            DeepForest    | forestCoverage=70 plainsCoverage=30 | forestCoverage=69.9
            RockyUpland   | hillCoverage=30 rockyCoverage=15 slopeAvg=20 | hillCoverage=29.9 rockyCoverage=14.9 slopeAvg=19.9
            Marsh         | wetlandCoverage=35 moisture=65 | wetlandCoverage=34.9 moisture=64.9
            BlightedField | corruptedCoverage=25 | corruptedCoverage=24.9
            BlightedField | corruption=60 | corruption=59.9
            """)
    void aClassHoldsAtItsBoundaryAndNotPastAnyOneLimit(String id, String boundary, String misses) {
        TrialLocation spot = TrialLocation.land(boundary);

        assertThat(spot.place().classes()).first().isEqualTo(id);
        for (String miss : Splitter.on(' ').split(misses)) {
            assertThat(spot.with(miss).place().classes()).as(miss).doesNotContain(id);
        }
    }

    @Test
    void theSevenMainClassesAreShownInTheirOrder() {
        assertThat(Stream.of(
                                "BlightedField",
                                "Marsh",
                                "DeepForest",
                                "RockyUpland",
                                "RiverMeadow",
                                "WoodedPlains",
                                "OpenPlains")
                        .map(id -> TrialLocation.CATALOG.classes().get(id).priority()))
                .isSortedAccordingTo(Comparator.reverseOrder());
    }

    @Test
    void anyMixOfTwoCoversHasAClass() {
        List<String> covers = List.of("plains", "forest", "hill", "mountain", "wetland", "rocky", "barren");
        TrialLocation bare = TrialLocation.land("plainsCoverage=0 forestCoverage=0 slopeAvg=0 moisture=0");
        for (String most : covers) {
            for (String rest : covers) {
                for (int share : List.of(49, 50, 75)) {
                    String mix = rest + "Coverage=" + (99 - share) + " " + most + "Coverage=" + share;
                    assertThat(bare.with(mix).place().classes()).as(mix).isNotEmpty();
                }
            }
        }
    }

    @ParameterizedTest
    @EnumSource(names = "WATER.*", mode = EnumSource.Mode.MATCH_ALL)
    void blightedWaterIsStillWater(LocationKind kind) {
        assertThat(TrialLocation.land("corruption=90").as(kind).place().classes())
                .singleElement()
                .isIn("Lake", "Narrows", "CoastalWaters", "OpenSea");
    }

    @Test
    void woodedPlainsGetTheirClassTagsAndFeatures() {
        TrialLocation spot = TrialLocation.land(
                "plainsCoverage=52 forestCoverage=36 wetlandCoverage=3 tinyWaterCoverage=4 fertility=72"
                        + " moisture=47 threat=18 routeImportance=61 slopeAvg=8 corruption=0");

        assertThat(spot.place().classes()).first().isEqualTo("WoodedPlains");
        assertThat(spot.place().tags())
                .containsExactlyInAnyOrder("Fertile", "ForestEdge", "EasyTravel", "GoodExpansionLand");
        assertThat(List.of("WildGrainPatch", "GameTrail", "RoadTrace")).allMatch(spot::admits);
    }
}
