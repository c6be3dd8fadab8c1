package dev.landwright.valenar;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.base.Splitter;
import dev.landwright.TrialLocation;
import org.junit.jupiter.api.Test;

/** The names that hosts of the built-in pack read. No rule needs some of them, so no other test would miss those. */
class ValenarVocabularyTest {
    private static final Splitter WORDS = Splitter.onPattern("\\s+").omitEmptyStrings();

    @Test
    void everyLocationHasTheseFacts() {
        assertThat(TrialLocation.CATALOG.facts().keySet()).containsAll(WORDS.split("""
                ancientRelicPotential banditPressure barrenCoverage baseThreat campSuitability caravanViability
                chokepointScore claimability clayPotential coastExposure corruptedCoverage corruption cover
                defensibility demonPressure districtSuitability elevationAvg elevationMax elevationMin fertility
                floodRisk foodPotential foragePotential forestCoverage gamePotential gateInfluence herbPotential
                hillCoverage lakeCoverage moisture mountainCoverage nexusCoverage nightDanger openWaterCoverage
                orePotential outpostSuitability patrolViability plainsCoverage predatorPressure rareMineralPotential
                reefOrRockCoverage riverCrossingDifficulty riverMouthInfluence roadSuitability rockyCoverage roughness
                routeImportance ruinCoverage salvagePotential settlementSuitability shallowWaterCoverage shieldCoverage
                shieldSuppression shoreAdjacency slopeAvg soilQuality stonePotential taintGrowth temperature
                timberPotential tinyWaterCoverage travelDifficulty visibility waterReliability weatherDanger
                wetlandCoverage windExposure
                """));
    }

    @Test
    void theseTagsCanBeGiven() {
        assertThat(TrialLocation.CATALOG.tags().keySet()).containsAll(WORDS.split("""
                AncientTrace Chokepoint CoastalAccess EasyTravel Exposed Fertile ForestEdge GateShadow
                GoodExpansionLand GoodRoadLand GoodSettlementLand HighCover LowCover OpenGround OreBearing
                PoorSettlementLand RiverAccess Sheltered Shielded Tainted
                """));
    }

    @Test
    void playResolvesTheseChannels() {
        assertThat(TrialLocation.CATALOG.play().channels().keySet()).containsAll(WORDS.split("""
                FoodOutput MetalOutput RestSafety RouteSafety SettlementSuitability SurveyDifficulty ThreatLevel
                WoodOutput
                """));
    }
}
