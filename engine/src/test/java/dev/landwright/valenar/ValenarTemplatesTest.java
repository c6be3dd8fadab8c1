package dev.landwright.valenar;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.google.common.base.Splitter;
import dev.landwright.TrialLocation;
import dev.landwright.facts.Facts;
import dev.landwright.facts.matched.AnywhereFact;
import dev.landwright.facts.matched.CandidateFact;
import dev.landwright.facts.matched.NearbyFact;
import dev.landwright.pack.LocationKind;
import dev.landwright.pack.catalog.Family;
import dev.landwright.pack.catalog.FeatureTemplate;
import dev.landwright.placement.select.Suitability;
import dev.landwright.rules.Phase;
import dev.landwright.rules.Verb;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ValenarTemplatesTest {
    private static final String FAMILIES = """
            NaturalResource: WildGrainPatch HerbMeadow GrazingGround
            Food: GrazingHerd ForagingGround FishingGround FishingCamp
            Water: HiddenSpring PristineSpring SeasonalStream ShallowPond ReedPool ShallowReef
            Forest: ForestStand OldGrowthGrove GameTrail HiddenCopse
            Mineral: OreVein QuarryFace ClayBank CollapsedMine LargeMineSite
            Travel: RoadTrace AncientRoadSegment Ford OldBridge CaravanCamp MountainPass
            Travel: MarketCrossroads OldBoundaryStones WitchPath CliffPath LandingBeach FerryRoute
            Travel: SoftGround
            Shelter: LoneHill WindbreakCopse EarthenRise ExposedApproach CaveMouth
            Ruin: RuinedMill OldMillRace StandingStones FallenWatchtower ArchiveRuin
            Ruin: AncientForgeRuin WardRuin BuriedRuins BattlefieldRemnant SealedBarrow OldPier
            Ruin: StormWreck SunkenRuin
            Threat: BanditCamp AmbushSite AmbushGrass PredatorTrail DemonNest DemonTracks
            Threat: SmugglerCove DangerousCurrent
            Corruption: BlackAshPatch BlightedField BlightedCrop DeadGrove TaintedRunoff
            Corruption: CorruptedLeylineTrace MinorFissure DemonFissure LesserGate DemonGate
            Landmark: OldShrine WatchHill LakeIsland
            Nexus: DormantNexus DamagedWardheart LeylineAnchor
            SettlementOpportunity: GoodFarmland
            Story: RefugeeCamp OvergrownRuin
            """;

    /** Those that the pack must have. An author may add more. */
    static final List<String> REQUIRED = FAMILIES.lines()
            .flatMap(line -> Splitter.on(' ').splitToStream(line).skip(1))
            .toList();

    @Test
    void everyTemplateOfTheContractStandsInItsFamily() {
        List<String> expected = FAMILIES.lines()
                .map(line -> Splitter.on(": ").splitToList(line))
                .flatMap(line -> Splitter.on(' ').splitToStream(line.get(1)).map(id -> line.get(0) + "/" + id))
                .toList();

        assertThat(TrialLocation.CATALOG.templates().stream().map(template -> template.family() + "/" + template.id()))
                .containsAll(expected);
    }

    @Test
    void familiesCanBeToldApartOnAMap() {
        Collection<Family> families = TrialLocation.CATALOG.families().values();

        assertThat(families).extracting(Family::symbol).doesNotHaveDuplicates();
        assertThat(families).extracting(Family::colour).doesNotHaveDuplicates();
    }

    @ParameterizedTest(name = "{0} at {1}, but not at {2}")
    @CsvSource(delimiter = '|', textBlock = """
            WildGrainPatch | plainsCoverage=35 fertility=55 corruption=50 | plainsCoverage=34.9 fertility=54.9 corruption=50.1
            RoadTrace      | slopeAvg=35 tinyWaterCoverage=35 routeImportance=40 | slopeAvg=35.1 tinyWaterCoverage=35.1 routeImportance=39.9
            DemonTracks    | demonPressure=35 | demonPressure=34.9
            OldGrowthGrove | forestCoverage=65 | forestCoverage=64.9
            LargeMineSite  | orePotential=65 hillCoverage=40 | orePotential=64.9 hillCoverage=39.9
            """)
    void aGateIsOpenAtItsBoundaryAndShutPastAnyOneLimit(String template, String boundary, String misses) {
        TrialLocation spot = TrialLocation.land(boundary);

        assertThat(spot.admits(template)).isTrue();
        assertThat(spot.as(LocationKind.WATER_OPEN).admits(template)).isFalse();
        for (String miss : Splitter.on(' ').split(misses)) {
            assertThat(spot.with(miss).admits(template)).as(miss).isFalse();
        }
    }

    /** The expected values are worked by hand: the weighted sum over the sum of the positive weights. */
    @ParameterizedTest
    @CsvSource({"WildGrainPatch, 0.516111", "RoadTrace, 0.549444", "DemonTracks, 0.446667"})
    void weightsGiveTheWorkedSuitability(String template, double expected) {
        Facts facts = TrialLocation.land("plainsCoverage=52 fertility=72 moisture=47 forestCoverage=36 corruption=20"
                        + " routeImportance=61 roadSuitability=60 wetlandCoverage=8 roughness=12 demonPressure=52"
                        + " visibility=57")
                .facts();

        assertThat(new Suitability(TrialLocation.CATALOG.template(template), TrialLocation.CATALOG, facts.table())
                        .of(facts))
                .isCloseTo(expected, within(1e-6));
    }

    @ParameterizedTest(name = "{0} at \"{1}\", {3} hops from {2}: {4}")
    @CsvSource(delimiter = '|', textBlock = """
            DormantNexus     | corruption=0  | DamagedWardheart | 50 | true
            DormantNexus     | corruption=0  | WardRuin         | 0  | false
            PristineSpring   | corruption=10 | DemonGate        | 3  | true
            PristineSpring   | corruption=10 | DemonGate        | 4  | false
            PristineSpring   | corruption=40 | DemonGate        | 3  | false
            MarketCrossroads | corruption=0  | WitchPath        | 2  | true
            MarketCrossroads | corruption=0  | OldGrowthGrove   | 3  | false
            """)
    void conflictsKeepToTheirScope(String template, String facts, String other, int hops, boolean conflicts) {
        CandidateFact candidate = TrialLocation.land(facts).candidate(template);
        FeatureTemplate placed = TrialLocation.CATALOG.template(other);
        List<Object> scene = List.of(
                candidate,
                new NearbyFact(candidate, placed, Map.of(), "F", hops),
                new AnywhereFact(candidate, placed, Map.of(), "F", false));

        assertThat(!TrialLocation.VALENAR
                        .rules()
                        .of(Phase.CONFLICTS)
                        .conclude(scene)
                        .isEmpty())
                .isEqualTo(conflicts);
    }

    @ParameterizedTest
    @CsvSource({
        "AncientRoadSegment, FallenWatchtower, 2",
        "DemonGate, DemonTracks, 2",
        "DemonGate, BlightedField, 2",
        "DemonGate, RefugeeCamp, 4"
    })
    void aFeatureFavoursOthersNearby(String placed, String template, int reach) {
        CandidateFact candidate = TrialLocation.land("").candidate(template);
        FeatureTemplate source = TrialLocation.CATALOG.template(placed);

        assertThat(isFavoured(candidate, new NearbyFact(candidate, source, Map.of(), "F", reach)))
                .isTrue();
        assertThat(isFavoured(candidate, new NearbyFact(candidate, source, Map.of(), "F", reach + 1)))
                .isFalse();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            moisture=60 fertility=70 riverSize=30       | GoodFarmland RuinedMill
            hillCoverage=50 slopeAvg=25 orePotential=60 | OreVein CollapsedMine
            forestCoverage=36                           | GameTrail HiddenCopse AmbushGrass
            """)
    void landFavoursItsOwnFeatures(String land, String templates) {
        assertThat(Splitter.on(' ').split(templates))
                .allMatch(template -> isFavoured(TrialLocation.land(land).candidate(template)))
                .noneMatch(template -> isFavoured(TrialLocation.land("").candidate(template)));
    }

    private static boolean isFavoured(Object... facts) {
        return TrialLocation.VALENAR.rules().of(Phase.PREFERENCES).conclude(List.of(facts)).stream()
                .anyMatch(conclusion -> conclusion.verb() == Verb.FAVOUR && conclusion.factor() > 1);
    }
}
