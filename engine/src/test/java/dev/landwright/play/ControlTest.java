package dev.landwright.play;

import static dev.landwright.Vale.blockers;
import static dev.landwright.Vale.channel;
import static dev.landwright.Vale.finish;
import static dev.landwright.Vale.go;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.landwright.Game;
import dev.landwright.Vale;
import dev.landwright.dossier.KnownLocation;
import dev.landwright.dossier.LocationDossier;
import dev.landwright.pack.Discovery;
import dev.landwright.pack.LocationKind;
import dev.landwright.pack.play.ControlRoute;
import dev.landwright.pack.play.Handling;
import dev.landwright.pack.play.ModifierScope;
import dev.landwright.pack.play.SiteState;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ControlTest {
    @Test
    void aClaimNeedsASecuredPathFromTheCore() {
        Vale vale = new Vale(3).rich().founded().at(2).known("Secured", 2);

        assertThat(blockers(vale.known("Surveyed", 1).play(), "L2", "Claim")).containsExactly("needs-route");
        assertThat(blockers(vale.known("Secured", 1).play(), "L2", "Claim")).isEmpty();
    }

    @Test
    void aBlockedControlRouteNamesWhatBlocksIt() {
        Game game = new Vale(4)
                .founded()
                .known("Secured", 1, 2, 3)
                .feature(1, "BanditCamp", Discovery.DISCOVERED)
                .facts(2, "threat=90")
                .play();

        LocationDossier.Control control = game.dossier("L3").control();

        assertThat(control.controlRouteState()).isEqualTo(ControlRoute.BLOCKED);
        assertThat(control.routeBlockers())
                .extracting(Blocker::text)
                .containsExactly(
                        "The way is barred: Bandit Camp (Place 1).",
                        "Route safety in Place 2 must be at least 40, and is 29.");
    }

    @Test
    void claimedNeighboursAreOneDistrict() {
        Game game = new Vale(5)
                .founded()
                .known("Claimed", 1, 3, 4)
                .known("Secured", 2)
                .play();

        assertThat(game.knownLocations().stream()
                        .map(each -> game.dossier(each.locationId()).control().districtId()))
                .containsExactly("L0", "L0", null, "L3", "L3");
    }

    @Test
    void aMineIsWorkedFromAnOutpostOwnedOnceClaimedAndDevelopedOnceDesignated() {
        Game game = new Vale(2)
                .rich()
                .founded()
                .at(1)
                .known("Secured", 1)
                .feature(1, "OreVein", Handling.SECURED, SiteState.NONE)
                .play();
        Function<Game, SiteState> state =
                each -> each.dossier("L1").sites().get(0).state();

        assertThat(blockers(game, "L1", "OpenSite")).containsExactly("needs-control");
        Game worked = finish(game, "BuildOutpost", "OpenSite");
        Game owned = finish(worked, "Claim", "DesignateFarmland");
        Game developed = finish(owned, "DesignateIndustry", "DevelopSite");

        assertThat(Stream.of(worked, owned, developed).map(state))
                .containsExactly(SiteState.ACTIVE, SiteState.OWNED, SiteState.DEVELOPED);
        assertThat(blockers(owned, "L1", "DevelopSite")).containsExactly("needs-designation");
        assertThat(channel(developed, "L1", "MetalOutput").modifiers())
                .extracting(Contribution::source, Contribution::add, Contribution::times)
                .containsExactly(
                        tuple("working mine", 3.0, 1.0), tuple("Mine", 3.0, 1.0), tuple("Industry", 0.0, 1.25));
        assertThat(channel(developed, "L1", "MetalOutput").value()).isEqualTo(8.25);
    }

    @Test
    void outputReachesTheSettlementOnlyByAConnectedRoute() {
        Vale vale = new Vale(3)
                .founded()
                .known("Secured", 1)
                .known("Claimed", 2)
                .feature(2, "OreVein", Handling.DEVELOPED, SiteState.DEVELOPED);

        assertThat(channel(vale.play(), "L0", "MetalOutput").modifiers())
                .containsExactly(
                        new Contribution("MineSite.2", "MetalOutput", "Mine", "L2", ModifierScope.SETTLEMENT, 6, 1));
        assertThat(channel(vale.play(), "L1", "MetalOutput").modifiers()).isEmpty();
        assertThat(channel(vale.feature(1, "BanditCamp", Discovery.DISCOVERED).play(), "L0", "MetalOutput")
                        .modifiers())
                .isEmpty();
    }

    @Test
    void ownershipAndDevelopmentPromoteOnlyAsFarAsTheirScope() {
        Vale vale =
                new Vale(5).known("Surveyed", 0, 2, 3).known("Claimed", 1, 4).at(1);
        Game developed = vale.feature(1, "WatchHill", Handling.DEVELOPED, SiteState.DEVELOPED)
                .play();
        Game marched = finish(
                new Vale(4).known("Claimed", 0, 1, 3).known("Surveyed", 2).play(), "DesignateMarch");
        Function<Game, List<String>> calmed = game -> game.knownLocations().stream()
                .map(KnownLocation::locationId)
                .filter(id -> !channel(game, id, "ThreatLevel").modifiers().isEmpty())
                .toList();

        assertThat(calmed.apply(developed)).containsExactly("L0", "L1", "L2");
        assertThat(calmed.apply(marched)).containsExactly("L0", "L1");
    }

    @Test
    void aPatrolWearsOff() {
        Game game = finish(new Vale(1).play(), "LookAround", "Patrol");

        assertThat(game.advance(29).game().dossier("L0").knownThreat()).isEqualTo(4);
        assertThat(game.advance(30).game().dossier("L0").knownThreat()).isEqualTo(12);
    }

    @Test
    void anOutpostDoesRemoteWorkAlone() {
        Game away =
                go(finish(new Vale(2).rich().founded().at(1).known("Secured", 1).play(), "BuildOutpost"), "L0");

        assertThat(blockers(away, "L1", "Forage")).isEmpty();
        assertThat(blockers(away, "L1", "Hunt")).containsExactly("not-present");
    }

    @Test
    void theSafestRouteGoesRoundKnownDangerAndTheQuickestThrough() {
        Vale ring = new Vale(5).linking(0, 4).facts(1, "threat=95");
        Game game = ring.known("Scouted", 1, 2, 3, 4).play();

        assertThat(game.route("L2", Route.Preference.QUICKEST).locationIds()).containsExactly("L1", "L2");
        assertThat(game.route("L2", Route.Preference.SAFEST).locationIds()).containsExactly("L4", "L3", "L2");
        assertThat(game.route("L2", Route.Preference.SAFEST).distanceMetres()).isEqualTo(60_000);
        assertThat(ring.known("Sighted", 1, 2, 3, 4)
                        .play()
                        .route("L2", Route.Preference.SAFEST)
                        .locationIds())
                .containsExactly("L1", "L2");
    }

    @Test
    void aJourneyStopsAtWhatBarsTheWayAndCanOnlyTurnBack() {
        Game stopped = go(
                new Vale(3)
                        .rich()
                        .known("Scouted", 1, 2)
                        .feature(1, "DemonNest", Discovery.HIDDEN)
                        .play(),
                "L2");

        assertThat(stopped.here()).isEqualTo("L1");
        assertThat(stopped.travel("L2", Route.Preference.SAFEST).blockers())
                .extracting(Blocker::subject)
                .containsExactly("Demon Nest (Place 1)");
        assertThat(go(stopped, "L0").here()).isEqualTo("L0");
        assertThat(go(finish(stopped, "Fight"), "L2").here()).isEqualTo("L2");
    }

    @Test
    void waterNeedsABoatAndUnknownLandHasNoRoute() {
        Game game = new Vale(3).kind(1, LocationKind.WATER_COAST).play();

        assertThat(game.route("L1", Route.Preference.SAFEST).blockers())
                .extracting(Blocker::code)
                .containsExactly("needs-vessel");
        assertThat(game.travel("L2", Route.Preference.SAFEST).blockers())
                .extracting(Blocker::code)
                .containsExactly("no-route");
        assertThat(go(game.grant("boat", 1).game(), "L1").here()).isEqualTo("L1");
    }
}
