package dev.landwright.play;

import static dev.landwright.Vale.blockers;
import static dev.landwright.Vale.finish;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import com.google.common.collect.Maps;
import dev.landwright.Game;
import dev.landwright.Heath;
import dev.landwright.Move;
import dev.landwright.Vale;
import dev.landwright.dossier.Activity;
import dev.landwright.dossier.FeatureDossier;
import dev.landwright.dossier.LocationDossier;
import dev.landwright.engine.Engine;
import dev.landwright.pack.Discovery;
import dev.landwright.pack.play.ActivitySource;
import dev.landwright.pack.play.Handling;
import dev.landwright.pack.play.SiteState;
import dev.landwright.pack.play.Stage;
import dev.landwright.play.moves.GameState;
import dev.landwright.problem.ProblemException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ActivitiesTest {
    @Test
    void aBlockedActivityListsEveryReasonWithItsValues() {
        Game game = new Vale(2)
                .feature(1, "OreVein", Discovery.DISCOVERED)
                .feature(1, "BanditCamp", Discovery.DISCOVERED)
                .play();

        assertThat(Vale.find(game, "L1", "OpenSite").orElseThrow().blockers())
                .extracting(Blocker::code, Blocker::needed, Blocker::actual, Blocker::subject)
                .containsExactly(
                        tuple("lacks", "1", "0", "Acts finished"),
                        tuple("lacks", "3", "0", "Timber"),
                        tuple("lacks", "1", "0", "Workers"),
                        tuple("needs-control", "Outpost", "Unclaimed", ""),
                        tuple("needs-discovery", "Surveyed", "Discovered", ""),
                        tuple("needs-handling", "Secured", "Unhandled", ""),
                        tuple("needs-route", "Connected", "None", ""),
                        tuple("not-present", "0", "1", ""),
                        tuple("threat-present", "Handled", "Unhandled", "Bandit Camp"));
        assertThat(Vale.find(game, "L1", "SurveyLand").orElseThrow().blockers())
                .extracting(Blocker::text)
                .contains("The land must be Scouted, and is only Sighted.");
    }

    @Test
    void activitiesAreGroupedBySource() {
        Game game = new Vale(1)
                .feature(0, "OreVein", Discovery.DISCOVERED)
                .feature(0, "PredatorTrail", Discovery.DISCOVERED)
                .play();

        assertThat(Maps.transformValues(
                        game.dossier("L0").activities(),
                        group -> group.stream().map(Activity::activityId).toList()))
                .containsEntry(ActivitySource.LOCATION, List.of("LookAround", "MakeCamp", "SurveyLand"))
                .containsEntry(ActivitySource.APPROACH, List.of("Scout"))
                .containsEntry(ActivitySource.THREAT, List.of("Fight", "Secure", "SurveyFeature"))
                .containsEntry(ActivitySource.SITE, List.of("DevelopSite", "OpenSite"))
                .containsEntry(
                        ActivitySource.FEATURE, List.of("Excavate", "Exploit", "Harvest", "Secure", "SurveyFeature"));
    }

    @Test
    void anAttemptPaysAndProgressesAndTheLastOneMovesStateAndRewards() {
        Game game = new Vale(1)
                .known("Scouted", 0)
                .feature(0, "OreVein", Handling.UNHANDLED, SiteState.NONE)
                .play();

        Move first = game.perform("L0", "Excavate", "f1");
        Move second = first.game().perform("L0", "Excavate", "f1");

        assertThat(first.ticks()).isEqualTo(3);
        assertThat(first.events())
                .containsExactly(
                        new Event.HoldingChanged("vigour", "Vigour", -15, 85, "hero"),
                        new Event.Progressed("L0", "f1", "Excavate", "Open the vein", 61.538),
                        new Event.FeatureChanged(
                                "L0", "f1", "assayed vein, worth the digging", Stage.SURVEYED, Stage.INTERACTING),
                        new Event.HoldingChanged("craft", "Craft", 2, 22, "hero"));
        assertThat(second.events())
                .containsSubsequence(
                        new Event.Completed("L0", "f1", "Excavate", "Open the vein"),
                        new Event.FeatureChanged("L0", "f1", "opened vein", Stage.INTERACTING, Stage.HANDLED),
                        new Event.HoldingChanged("metal", "Metal", 3, 3, ""));
        assertThat(second.game().perform("L0", "Excavate", "f1").blockers())
                .extracting(Blocker::code)
                .containsExactly("not-offered");
    }

    @Test
    void whatRepeatsMustRecoverFirst() {
        Game game = finish(new Vale(1).play(), "LookAround", "Forage");

        assertThat(blockers(game.advance(3).game(), "L0", "Forage")).containsExactly("too-soon");
        assertThat(blockers(game.advance(4).game(), "L0", "Forage")).isEmpty();
    }

    @Test
    void knowledgeClimbsTheWholeLadder() {
        Game game = new Vale(3).rich().founded().play();
        List<String> ladder = new ArrayList<>(List.of(game.dossier("L2").knowledgeState()));
        game = finish(Vale.go(game, "L1"), "LookAround", "SurveyLand", "SecureLand");
        ladder.add(game.dossier("L2").knowledgeState());
        game = Vale.go(game, "L2");
        for (String step :
                List.of("LookAround", "SurveyLand", "SecureLand", "Claim", "ConsecrateLand", "DevelopLand")) {
            game = finish(game, step);
            ladder.add(game.dossier("L2").knowledgeState());
        }

        assertThat(ladder)
                .containsExactly(
                        "Unknown", "Sighted", "Scouted", "Surveyed", "Secured", "Claimed", "Cleansed", "Developed")
                .isEqualTo(game.knowledgeLadder());
    }

    @Test
    void aResourceIsUnknownThenASignThenALevel() {
        Game sighted = new Vale(1).facts(0, "orePotential=65").play();
        Game scouted = finish(sighted, "LookAround");
        Game surveyed = finish(scouted, "SurveyLand");

        assertThat(Stream.of(sighted, scouted, surveyed)
                        .flatMap(game -> game.dossier("L0").knownResources().stream())
                        .filter(each -> each.id().equals("orePotential")))
                .extracting(LocationDossier.Resource::sign, LocationDossier.Resource::level)
                .containsExactly(tuple(null, null), tuple("stained rock", null), tuple(null, "high"));
        assertThat(surveyed.dossier("L0").facts())
                .containsKey("fertility")
                .doesNotContainKeys("orePotential", "gateHops");
    }

    @Test
    void aTagIsKnownOnceTheFactsBehindItAre() {
        Game sighted = new Vale(1).facts(0, "orePotential=90 fertility=90").play();
        Game scouted = finish(sighted, "LookAround");

        assertThat(sighted.dossier("L0").tags()).doesNotContain("Fertile", "OreBearing");
        assertThat(scouted.dossier("L0").tags()).contains("Fertile").doesNotContain("OreBearing");
        assertThat(finish(scouted, "SurveyLand").dossier("L0").tags()).contains("Fertile", "OreBearing");
    }

    @ParameterizedTest
    @CsvSource({"24, 0, 0", "25, 1, 0", "44, 1, 0", "45, 0, 1"})
    void discoveryFollowsSkillAndDifficulty(int skill, int hints, int features) {
        Vale vale = new Vale(1)
                .facts(0, "visibility=50")
                .holding("survey", skill)
                .feature(0, "HiddenSpring", Discovery.HIDDEN);

        LocationDossier dossier = finish(vale.play(), "LookAround").dossier("L0");

        assertThat(dossier.hints()).hasSize(hints).allMatch(hint -> hint.label().equals("damp reeds"));
        assertThat(dossier.features())
                .hasSize(features)
                .allMatch(feature -> feature.label().equals("spring"));
    }

    @Test
    void aTemplateMayGoUnnoticedUntilItsLandIsKnownBetter() {
        Engine shy = Vale.modded("override: {play: {features: {DemonTracks: {minKnowledge: Surveyed}}}}", "");
        Game scouted = finish(
                new Vale(1).rich().feature(0, "DemonTracks", Discovery.HIDDEN).play(shy), "LookAround");

        assertThat(GameState.of(scouted.playthrough()).noticed(0)).isEmpty();
        assertThat(finish(scouted, "SurveyLand").dossier("L0").features()).hasSize(1);
    }

    @Test
    void theEstimateFollowsKnownFactsAlone() {
        Game rich = new Vale(1).facts(0, "resourceRichness=100").play();
        Game busy = new Vale(1).facts(0, "routeImportance=100").play();

        assertThat(rich.dossier("L0").hiddenFeatureCountEstimate()).isZero();
        assertThat(busy.dossier("L0").hiddenFeatureCountEstimate()).isZero();
        assertThat(finish(rich, "LookAround").dossier("L0").hiddenFeatureCountEstimate())
                .isZero();
        assertThat(finish(busy, "LookAround").dossier("L0").hiddenFeatureCountEstimate())
                .isPositive();
    }

    @Test
    void oneFeatureCanLeadToAnother() {
        Vale vale = new Vale(4).rich().known("Scouted", 0);
        Game dug = finish(
                vale.feature(0, "CollapsedMine", Discovery.SURVEYED)
                        .feature(0, "WardRuin", Discovery.SURVEYED)
                        .feature(3, "LeylineAnchor", Discovery.HIDDEN)
                        .play(),
                "Study");
        String mine = dug.dossier("L0").features().stream()
                .filter(each -> each.templateId().equals("CollapsedMine"))
                .findFirst()
                .orElseThrow()
                .handle();

        Game opened = finish(
                        dug,
                        dug.activities("L0").stream()
                                .filter(each -> each.handle().equals(mine)
                                        && each.activityId().equals("Excavate"))
                                .findFirst()
                                .orElseThrow())
                .game();

        assertThat(dug.dossier("L3").hints())
                .containsExactly(new LocationDossier.Hint("f1", "a needle that will not settle"));
        assertThat(opened.dossier("L0").features())
                .extracting(FeatureDossier::handle, FeatureDossier::templateId)
                .contains(tuple("f3", "OreVein"));
    }

    @Test
    void twoCluesDifferInTheirLabelAlone() {
        Function<String, String> seen = template -> new Vale(1)
                .known("Surveyed", 0)
                .feature(0, template, Discovery.HINTED)
                .play()
                .dossier("L0")
                .toString();

        assertThat(seen.apply("BanditCamp").replace("smoke where nobody should live", "damp reeds"))
                .isEqualTo(seen.apply("HiddenSpring"));
    }

    @Test
    void aFeatureTellsItsGradesAndRewardsOnlyOnceSurveyed() {
        Game found = new Vale(1)
                .known("Scouted", 0)
                .feature(0, "DemonFissure", Discovery.DISCOVERED)
                .play();
        FeatureDossier before = found.dossier("L0").features().get(0);
        FeatureDossier after =
                finish(found, "SurveyFeature").dossier("L0").features().get(0);

        assertThat(before.unknowns()).containsExactly("quality", "risk", "strength");
        assertThat(before.outcomes()).extracting(Activity.Outcome::id).doesNotContain("shards");
        assertThat(after.knownFacts()).containsEntry("quality", 60.0);
        assertThat(after.outcomes()).extracting(Activity.Outcome::id).contains("shards");
        assertThat(after.risks())
                .extracting(FeatureDossier.Risk::kind)
                .containsExactly(
                        FeatureDossier.Risk.Kind.HOSTILE,
                        FeatureDossier.Risk.Kind.STRIKES,
                        FeatureDossier.Risk.Kind.SPREADS,
                        FeatureDossier.Risk.Kind.ESCALATES);
    }

    @Test
    void aDungeonIsALeadFirstAndThenASiteWithItsThreats() {
        Game lead = new Vale(1)
                .rich()
                .known("Scouted", 0)
                .feature(0, "CaveMouth", Discovery.DISCOVERED)
                .play();
        Game guarded = new Vale(1)
                .feature(0, "CaveMouth", Handling.UNHANDLED, SiteState.DISCOVERED)
                .feature(0, "PredatorTrail", Discovery.DISCOVERED)
                .play();

        assertThat(lead.dossier("L0").sites()).isEmpty();
        assertThat(finish(lead, "SurveyFeature").dossier("L0").sites())
                .extracting(LocationDossier.Site::state, LocationDossier.Site::dungeon)
                .containsExactly(tuple(SiteState.WILD, true));
        assertThat(guarded.dossier("L0").sites().get(0).linkedThreatIds())
                .hasSize(1)
                .isEqualTo(guarded.dossier("L0").threatIds());
        assertThat(blockers(guarded, "L0", "Delve")).containsExactly("threat-present");
    }

    @Test
    void aNewActivityNeedsOnlyYamlAndDrl() {
        Engine modded = Vale.modded("""
                play:
                  causes: {brine: {description: Salt water.}}
                  holdings: {salt: {name: Salt, causes: [brine]}}
                  blockers: {too-damp: "Moisture must be under {needed}, and is {actual}."}
                  activities:
                    RakeSalt: {name: Rake salt, family: Gather, on: location, causes: [brine], costs: {vigour: 5}, rewards: {salt: 2 + craft / 10}}
                """, """
                rule "Salt does not dry in damp air"
                when
                    $o : Offer(activity == "RakeSalt")
                    $l : Location(moisture >= 60)
                then
                    activities.block($o, "too-damp", 60, $l.moisture);
                end
                """);

        assertThat(new Vale(1)
                        .facts(0, "moisture=72.5")
                        .play(modded)
                        .perform("L0", "RakeSalt", "")
                        .blockers())
                .containsExactly(new Blocker("too-damp", "60", "72.5", "", "Moisture must be under 60, and is 72.5."));
        assertThat(new Vale(1)
                        .facts(0, "moisture=30")
                        .play(modded)
                        .perform("L0", "RakeSalt", "")
                        .events())
                .contains(new Event.HoldingChanged("salt", "Salt", 4, 4, ""));
    }

    @Test
    void nothingIsPaidThatIsNotHeldEvenWithoutTheRule() {
        Engine lax = Vale.modded("remove: {rules: [The character must have what it takes]}", "");

        assertThat(blockers(new Vale(1).holding("vigour", 4).play(lax), "L0", "Scout"))
                .containsExactly("lacks");
    }

    @Test
    void wrongIdsAndAmountsAreNamed() {
        Game game = new Vale(1).play();

        assertThatThrownBy(() -> game.dossier("L7")).hasMessageStartingWith("There is no Location \"L7\".");
        assertThatThrownBy(() -> game.grant("timbr", 1))
                .hasMessage("There is no holding \"timbr\". Did you mean \"timber\"?");
        assertThatThrownBy(() -> game.grant("timber", Double.NaN)).isInstanceOf(ProblemException.class);
        assertThatThrownBy(() -> game.advance(-1))
                .hasMessage("Time cannot advance by -1 ticks. Give a number from 0 to 10000.");
        assertThatThrownBy(() -> Heath.ENGINE.newGame(Vale.SMALL))
                .hasMessageStartingWith("The pack \"heath\" cannot be played.");
    }
}
