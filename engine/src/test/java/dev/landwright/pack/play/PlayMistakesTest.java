package dev.landwright.pack.play;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import dev.landwright.Vale;
import dev.landwright.problem.Problem;
import dev.landwright.problem.ProblemException;
import org.junit.jupiter.api.Test;

/** What the loader says of mistakes in the play section. They are made in one mod, since it reports them all at once. */
class PlayMistakesTest {
    @Test
    void eachIsNamedWithItsCure() {
        String mod = """
                override:
                  play:
                    features:
                      OldShrine: {activities: {Study: {rewards: {metal: 5}}}}
                      WatchHill: {modifiers: {add: {MetalOutput: 5}}}
                      Ford: {modifiers: {scope: province, add: {RouteSafety: 5}}}
                      GameTrail: {modifiers: {scope: region, via: route, add: {FoodOutput: 5}}}
                      LoneHill: {modifiers: {from: Hinted, add: {RestSafety: 5}}}
                      ReedPool: {labels: {Developed: fish farm}}
                      SoftGround: {activities: {Raze: {}}}
                      CliffPath: {activities: {OpenSite: {}}}
                      OldPier: {labels: {Hinted: an old pier}}
                      ClayBank: {activities: {Harvest: {costs: {vigour: quality}}}}
                      HerbMeadow: {modifiers: {add: {RestSafety: ThreatLevel}}}
                play:
                  holdings:
                    fertility: {name: Fertility}
                  blockers:
                    odd: It needs {neded}.
                  activities:
                    Found: {name: Found, family: Secure, on: location, effects: {control: Core}}
                    Beg: {name: Beg, family: Gather, on: location, rewards: {coin: 1}, progress: srvey}
                """;

        ProblemException fault = catchThrowableOfType(ProblemException.class, () -> Vale.modded(mod, ""));

        assertThat(fault.problems())
                .allMatch(problem -> problem.line() > 0)
                .extracting(Problem::message)
                .containsExactlyInAnyOrder(
                        "OldShrine has no cause to give metal, which comes from ore, salvage, forgework, loot; its causes are sanctity, relics. Choose something that follows from what it is, or add the cause.",
                        "WatchHill has no cause to change MetalOutput, which comes from ore, forgework; its causes are vantage. Choose something that follows from what it is, or add the cause.",
                        "A modifier reaches the province only through ownership, route or development. Say which under \"via:\".",
                        "FoodOutput cannot be modified for a region. Its scopes are location, settlement.",
                        "A modifier of a Hinted Feature would give it away. Start it from Discovered or later.",
                        "No order of its activities takes ReedPool to Developed. Add one that does, or remove that label.",
                        "SoftGround can become Destroyed, so it needs a label for that.",
                        "CliffPath can become a Site, so say which under \"site:\".",
                        "The Hinted label of OldPier names it. Describe only what is noticed.",
                        "quality is a number of one Feature, which only its progress, rewards, effects, modifiers and triggers can read.",
                        "Channels follow from this formula, so it can read facts and holdings but not ThreatLevel.",
                        "\"fertility\" is also a fact, a channel, a holding or a number of Features. Rename this one.",
                        "The text of the blocker \"odd\" has {neded}. Did you mean \"needed\"?",
                        "control must be Outpost, Claimed or Unclaimed. Only the last step under play.founding makes the Core.",
                        "Beg has no cause to give coin, which comes from trade, loot; its causes are none. Choose something that follows from what it is, or add the cause.",
                        "There is no fact, channel or holding \"srvey\". Did you mean \"survey\"?");
    }
}
