package dev.landwright.play;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.landwright.Game;
import dev.landwright.Vale;
import dev.landwright.engine.Engine;
import dev.landwright.location.graph.SeaCrossings;
import dev.landwright.location.graph.Topology;
import dev.landwright.pack.LocationKind;
import dev.landwright.pack.play.ControlRoute;
import dev.landwright.pack.play.ControlState;
import dev.landwright.validation.Invariant;
import dev.landwright.validation.Violation;
import dev.landwright.world.World;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class SeaRoutesTest {
    /** A row with the Core first, in which # is secured land and ~ is scouted water. */
    private static Vale row(String drawing) {
        Vale vale = new Vale(drawing.length()).rich().founded();
        for (int i = 0; i < drawing.length(); i++) {
            if (drawing.charAt(i) == '~') {
                vale.kind(i, LocationKind.WATER_COAST).known("Scouted", i);
            } else {
                vale.known("Secured", i);
            }
        }
        return vale;
    }

    private static Game ranged(Game game, String locationId, int range) {
        return game.edit(Edit.at(locationId).keep("port", "Port", "SeaRange", range))
                .game();
    }

    private static List<String> blockers(Game game, String locationId) {
        assertThat(game.dossier(locationId).control().controlRouteState()).isNotEqualTo(ControlRoute.NONE);
        return game.dossier(locationId).control().routeBlockers().stream()
                .map(Blocker::text)
                .toList();
    }

    @Test
    void theFarShoreSaysWhereTheRouteRunsOut() {
        Game game = row("#~~~##").play();

        assertThat(blockers(game, "L1")).isEmpty();
        assertThat(blockers(game, "L5"))
                .containsExactly("The route needs a landing, a harbour or a ferry to carry it across Place 1.");
        assertThat(blockers(ranged(game, "L0", 2), "L5"))
                .singleElement()
                .asString()
                .endsWith("across Place 3.");
        assertThat(blockers(ranged(game, "L0", 3), "L5")).isEmpty();
        assertThat(blockers(ranged(ranged(game, "L0", 1), "L2", 2), "L5")).isEmpty();
    }

    @Test
    void rangeIsNotCarriedOverLand() {
        Game game = ranged(row("#~#~#").play(), "L0", 9);

        assertThat(blockers(game, "L4")).singleElement().asString().endsWith("across Place 3.");
        assertThat(blockers(ranged(game, "L2", 1), "L4")).isEmpty();
    }

    @Test
    void aHarbourFurtherOffServesWaterThatANearerShoreReachedFirst() {
        Game apart = new Vale(5)
                .founded()
                .kind(2, LocationKind.WATER_COAST)
                .kind(3, LocationKind.WATER_COAST)
                .linking(0, 2)
                .known("Secured", 1, 4)
                .known("Scouted", 2, 3)
                .play();
        assertThat(blockers(ranged(apart, "L0", 1), "L4")).hasSize(1);
        assertThat(blockers(ranged(ranged(apart, "L0", 1), "L1", 2), "L4")).isEmpty();
    }

    @Test
    void dangerousWaterBlocksARouteButOnlyScoutedWaterIsJudged() {
        Vale vale = row("#~#").facts(1, "threat=90");

        assertThat(blockers(ranged(vale.play(), "L0", 1), "L2"))
                .singleElement()
                .asString()
                .startsWith("Route safety in Place 1");
        assertThat(blockers(ranged(vale.known("Sighted", 1).play(), "L0", 1), "L2"))
                .containsExactly("Place 1 must be Scouted before a route can cross it.");
    }

    @Test
    void neitherAPlayerNorAHostClaimsLandThatIsNotClaimable() {
        Game game = row("##" + "~".repeat(13) + "#").facts(1, "claimability=24").play();

        assertThat(Vale.blockers(game, "L1", "Claim")).contains("unclaimable");
        assertThat(game.edit(Edit.at("L1").control(ControlState.CLAIMED)).blockers())
                .extracting(Blocker::text)
                .containsExactly("This land cannot be kept: it takes claimability >= 25, and has claimability 24.");
        assertThat(game.edit(Edit.at("L15").control(ControlState.CLAIMED)).blockers())
                .extracting(Blocker::actual)
                .containsExactly("seaCrossing 13");
        assertThat(game.edit(Edit.at("L1").control(ControlState.OUTPOST)).blockers())
                .isEmpty();
    }

    @Test
    void theCrossingIsTheLongestStretchOnTheBestWay() {
        Topology row = Topology.of(row("##~#~~~#~~#").world().locations());
        Topology ring = Topology.of(row("##~#~~~#~~#").linking(0, 9).world().locations());

        assertThat(IntStream.of(1, 3, 7, 10).map(cell -> SeaCrossings.from(0, row)[cell]))
                .containsExactly(0, 1, 3, 3);
        assertThat(IntStream.of(1, 3, 7, 10).map(cell -> SeaCrossings.from(0, ring)[cell]))
                .containsExactly(0, 1, 2, 1);
    }

    @Test
    void aWorldIsInvalidIfItsPackPromisesIslandsThatNoRouteReaches() {
        World world = Vale.VALENAR.generate(1);
        Engine landlocked = Vale.modded("override: {play: {channels: {SeaRange: {max: 0.5}}}}", "");

        assertThat(Vale.VALENAR.validate(world)).isEmpty();
        assertThat(landlocked.validate(world))
                .isNotEmpty()
                .allMatch(each -> each.invariant() == Invariant.CONTROL_PATHS)
                .map(Violation::message)
                .allMatch(message -> message.endsWith("Add \"&& seaCrossing <= 0\" to play.travel.claimable."));
    }

    @Test
    void claimableReadsNothingThatOnlyAGameHas() {
        assertThatThrownBy(() -> Vale.modded("override: {play: {travel: {claimable: ThreatLevel < 5}}}", ""))
                .hasMessageContaining("it can read facts and seaCrossing but not ThreatLevel");
    }
}
