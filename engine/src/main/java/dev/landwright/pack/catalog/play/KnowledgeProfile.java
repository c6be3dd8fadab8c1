package dev.landwright.pack.catalog.play;

import dev.landwright.expression.Formula;
import dev.landwright.source.Position;
import dev.landwright.yaml.Default;
import dev.landwright.yaml.Doc;
import dev.landwright.yaml.Range;
import dev.landwright.yaml.Ref;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** What is known of a Location at each step of its ladder, and how Features are found. */
public record KnowledgeProfile(
        @Doc(
                "Each step, with a number that gives its place. The lowest two are Unknown and Sighted. Default: the built-in pack's.")
        Map<String, Double> ladder,

        @Doc("The step at which a Location's survey is complete.")
        @Default("Surveyed")
        @Ref(value = Knowledge.LADDER, ordered = true)
        String surveyedAt,

        @Doc("The step from which a control route may pass through a Location.")
        @Default("Secured")
        @Ref(value = Knowledge.LADDER, ordered = true)
        String securedAt,

        @Doc("The step that claiming a Location raises it to.")
        @Default("Claimed")
        @Ref(value = Knowledge.LADDER, ordered = true)
        String claimedAt,

        @Doc("The knowledge of the start when a game begins.")
        @Default("Sighted")
        @Ref(value = Knowledge.LADDER, ordered = true)
        String start,

        @Doc("When each group of facts becomes known. A group that is not here never does.")
        Map<String, @Ref(value = Knowledge.LADDER, ordered = true) String> groups,

        @Doc("Facts that become known at another time than their group.")
        Map<@Ref("facts") String, @Ref(value = Knowledge.LADDER, ordered = true) String> facts,

        @Doc("Facts that players never see.") List<@Ref("facts") String> secret,

        @Doc("Facts that are shown as unknown, then a sign, then a level, and never as a number.")
        Map<@Ref("facts") String, Resource> resources,

        @Doc("The knowledge at which signs of resources are noticed.")
        @Default("Scouted")
        @Ref(value = Knowledge.LADDER, ordered = true)
        String signsAt,

        @Doc("The least value that leaves a sign.") @Default("35")
        double signsFrom,

        @Doc("The name of each level of a resource, with its least value.")
        Map<String, Double> levels,

        @Doc("The channel that a dossier gives as the known threat.") @Nullable @Ref("play.channels")
        String threatChannel,

        @Doc("A Feature is discovered if this, plus the bonuses, reaches its discoveryDifficulty.") @Default("50")
        Formula searchPower,

        @Doc("What knowing the Location this well, or better, adds to the power.")
        Map<@Ref(value = Knowledge.LADDER, ordered = true) String, Double> searchBonus,

        @Doc("A search that falls short by no more than this gives a hint.") @Default("20") @Range(min = 0)
        double hintMargin,

        @Doc("The label of a Hinted Feature whose template has none.") @Default("something out of place")
        String defaultHint,

        @Doc("How many Features such a place usually has. Unknown facts count as their fallbacks.") @Default("0")
        Formula expectedFeatures,

        @Doc("The part of them, 0 to 1, that is usually still unnoticed from this knowledge on.")
        Map<@Ref(value = Knowledge.LADDER, ordered = true) String, @Range(min = 0, max = 1) Double> unnoticed,

        Position position) {

    /** How a resource is spoken of. */
    public record Resource(
            @Doc("What players call it.") String name,

            @Doc("What is said of it before its level is known.")
            String sign) {}
}
