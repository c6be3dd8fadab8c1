package dev.landwright.citadel;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.landwright.citadel.library.CitadelWorks;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class CitadelMovesTest {
    private static final CitadelWorks CITADELS =
            CitadelWorks.of(Sites.mod(Sites.template("IRREGULAR", "@1-12-34", "11.23.34")));
    private static final Spot CORE = new Spot(0, 0);
    private static final Spot NEAR_END = new Spot(1, 0);
    private static final Spot FAR_END = new Spot(3, 0);
    private static final Spot FLOODED = new Spot(4, 0);

    /** Plain ground, but for the fourth plot in reading order. */
    private static Citadel settled(String... siteTraits) {
        List<Overlay.Ground> plots = IntStream.range(0, 12)
                .mapToObj(i -> new Overlay.Ground(
                        "PLAINS", null, i == 3 ? new Overlay.Hazard("FLOODING", 2) : null, null, Map.of()))
                .toList();
        return CITADELS.settle(new Expedition("mine", new Overlay(plots, "SOLAR", List.of(siteTraits))), 10);
    }

    private static Citadel emptied(Citadel citadel) {
        Citadel rest = citadel;
        for (Building building : citadel.view().buildings()) {
            rest = rest.remove(building.corner());
        }
        return rest;
    }

    @Test
    void aNewCitadelStandsAtLevelOneWithItsKeyBuildings() {
        CitadelView view = settled().view();
        assertThat(view.level()).isEqualTo(1);
        assertThat(view.buildings()).extracting(Building::kind).containsExactlyInAnyOrder("HAB_DOME", "MINE");
        assertThat(view.nextLevelNeeds()).containsExactly("1 more SCANNER_ARRAY", "floor area of 4 (it has 2)");
        assertThat(view.spent()).isZero();
        assertThat(view.freePlots())
                .hasSize(2)
                .allMatch(spot -> spot.x() < 2 && view.buildingAt(spot).isEmpty());
    }

    @Test
    void placingSaysWhyNot() {
        Citadel citadel = emptied(settled()).place("MINE", CORE);
        assertThat(Sites.outcome(() -> citadel.place("FARM", CORE)))
                .isEqualTo("OCCUPIED: MINE already stands on plot 0,0.");
        assertThat(Sites.outcome(() -> citadel.place("FARM", new Spot(-1, 9))))
                .isEqualTo("NO_PLOT: There is no plot at -1,9.");
        assertThat(Sites.outcome(() -> citadel.place("FARM", FAR_END)))
                .isEqualTo("CUT_OFF: Plot 3,0 lies beyond a link. Clear the link first.");
        assertThat(Sites.outcome(() -> citadel.remove(NEAR_END))).isEqualTo("NO_BUILDING: Nothing stands on plot 1,0.");
        assertThatThrownBy(() -> citadel.place("MINES", NEAR_END))
                .hasMessage("There is no building \"MINES\". Did you mean \"MINE\"?");
    }

    @Test
    void aLongBuildingLiesEitherWayButNeverAcrossALink() {
        Citadel citadel = emptied(settled()).clearLink(FAR_END, NEAR_END, 400);
        assertThat(citadel.place("SPACEPORT", NEAR_END, true).view().buildings())
                .containsExactly(new Building("SPACEPORT", 1, 0, 1, 2, 1));
        assertThat(Sites.outcome(() -> citadel.place("SPACEPORT", NEAR_END)))
                .isEqualTo("NO_PLOT: There is no plot at 2,0.");
        assertThat(Sites.outcome(() -> citadel.place("ADMIN_SPIRE", CORE).upgradeBuilding(new Spot(1, 1))))
                .isEqualTo("BUILDING_AT_MAX_LEVEL: ADMIN_SPIRE goes no higher than level 1.");
    }

    @Test
    void hazardsAndLinksCostSomethingAndThenGiveWay() {
        Citadel citadel = emptied(settled())
                .place("HAB_DOME", CORE)
                .upgradeBuilding(CORE)
                .upgradeBuilding(CORE)
                .place("MINE", NEAR_END)
                .place("SCANNER_ARRAY", new Spot(0, 1))
                .beginUpgrade(0, 0)
                .completeUpgrade(48);
        assertThat(Sites.outcome(() -> citadel.clearLink(NEAR_END, FAR_END, 399)))
                .isEqualTo("FUNDS: Clearing this costs 400, and the funds are 399.");
        assertThat(Sites.outcome(() -> citadel.clearHazard(FLOODED, Sites.RICH)))
                .startsWith("CUT_OFF");
        Citadel linked = citadel.clearLink(NEAR_END, FAR_END, 400);
        assertThat(Sites.outcome(() -> linked.clearLink(NEAR_END, FAR_END, 400)))
                .startsWith("NOTHING_TO_CLEAR");
        assertThat(Sites.outcome(() -> linked.place("FARM", FLOODED)))
                .isEqualTo("HAZARD: Plot 4,0 has FLOODING. Clearing it costs 160.");
        assertThat(Sites.outcome(() -> linked.clearHazard(FLOODED, 159))).startsWith("FUNDS");
        Citadel drained = linked.clearHazard(FLOODED, 160).place("FARM", FLOODED);
        assertThat(drained.view().spent()).isEqualTo(560);
        assertThat(Sites.outcome(() -> drained.clearHazard(FLOODED, 160)))
                .isEqualTo("NOTHING_TO_CLEAR: Plot 4,0 has no hazard.");
    }

    @Test
    void anUpgradeNeedsBuildingsThenPeopleThenTime() {
        Citadel second = Steward.develop(settled(), 2);
        assertThat(Sites.outcome(() -> second.beginUpgrade(Sites.RICH, 0)))
                .isEqualTo(
                        "BUILDINGS_LACKING: Level 3 needs 1 more HAB_DOME, 1 more POWER_PLANT, floor area of 8 (it has 4).");
        Citadel ready = Player.readyForNextLevel(second);
        assertThat(ready.level()).isEqualTo(2);
        assertThat(Sites.outcome(() -> ready.beginUpgrade(49_999, 0)))
                .isEqualTo("POPULATION: Level 3 needs a population of 50000, and there are 49999.");
        assertThat(Sites.outcome(() -> ready.completeUpgrade(999))).isEqualTo("NO_UPGRADE: No upgrade is under way.");
        Citadel begun = ready.beginUpgrade(50_000, 100);
        assertThat(Sites.outcome(() -> begun.beginUpgrade(50_000, 100))).startsWith("UPGRADE_UNDER_WAY");
        assertThat(Sites.outcome(() -> begun.remove(CORE)))
                .startsWith("UPGRADE_UNDER_WAY: The upgrade to level 3 needs this HAB_DOME.");
        assertThat(Sites.outcome(() -> begun.completeUpgrade(171)))
                .isEqualTo("TOO_EARLY: The upgrade to level 3 is ready at hour 172, and it is hour 171.");
        assertThat(begun.completeUpgrade(172).level()).isEqualTo(3);
    }

    @Test
    void theLevelFollowsTheBuildingsAndAStandInWillDo() {
        Citadel third = Steward.develop(settled(), 3);
        Spot mine = third.view().buildings().stream()
                .filter(each -> each.kind().equals("MINE"))
                .findFirst()
                .orElseThrow()
                .corner();
        Citadel without = third.remove(mine);
        assertThat(without.level()).isZero();
        assertThat(without.view().nextLevelNeeds()).contains("1 more MINE or FARM or WORKSHOP");
        assertThat(without.place("FARM", mine).level()).isEqualTo(2);
        assertThat(without.place("FARM", mine).upgradeBuilding(mine).level()).isEqualTo(3);
    }

    @Test
    void theHardCapTakesDenserBuildingsAndIsTheEnd() {
        Citadel top = Steward.develop(settled(), 5);
        assertThat(top.caps().guaranteedMaxLevel()).isEqualTo(4);
        assertThat(top.level()).isEqualTo(5);
        assertThat(top.view().buildings()).anyMatch(building -> building.level() > 2);
        assertThat(Sites.outcome(() -> top.beginUpgrade(Sites.RICH, 0)))
                .isEqualTo("AT_HARD_CAP: Level 5 is the hard cap of this site.");
    }

    @Test
    void siteTraitsScalePowerUpkeepAndClearing() {
        assertThat(settled().view().economy()).isEqualTo(new CitadelView.Economy(16.6, 10, 8, 0, 4));
        CitadelView view = settled("HARD_GROUND", "LEY_CROSSING").view();
        assertThat(view.economy().powerSupply()).isEqualTo(13);
        assertThat(view.economy().upkeep()).isCloseTo(12 * 1.05 * 0.95 + 4, within(0.01));
        assertThat(view.links()).extracting(Link::clearCost).containsExactly(560L);
    }
}
