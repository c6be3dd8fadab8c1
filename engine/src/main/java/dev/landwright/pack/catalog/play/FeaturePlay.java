package dev.landwright.pack.catalog.play;

import dev.landwright.expression.Formula;
import dev.landwright.pack.play.Stage;
import dev.landwright.source.Position;
import dev.landwright.yaml.Default;
import dev.landwright.yaml.Doc;
import dev.landwright.yaml.Id;
import dev.landwright.yaml.Range;
import dev.landwright.yaml.Ref;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** How one template plays. */
public record FeaturePlay(
        @Id String id,
        Position position,

        @Doc("What it is made of or offers. Its rewards and modifiers must follow from these.")
        List<@Ref("play.causes") String> causes,

        @Doc("Its stages, each with what players call it then. Discovered defaults to the template's name.")
        Map<Stage, String> labels,

        @Doc("Whether it is a threat until it is handled.") @Default("false")
        boolean hostile,

        @Doc("Whether, once discovered and until handled, no route passes through its Location.") @Default("false")
        boolean barsRoute,

        @Doc("Whether anyone who enters its Location discovers it.") @Default("false")
        boolean obvious,

        @Doc("It cannot be noticed in a Location that is known less well.")
        @Default("Sighted")
        @Ref(value = Knowledge.LADDER, ordered = true)
        String minKnowledge,

        @Doc("The facts of its Location that become known from each stage on.")
        Map<Stage, List<@Ref("facts") String>> reveals,

        @Doc("The Site that it can become.") @Nullable @Ref("play.sites")
        String site,

        @Doc("Its activities, each with what differs from the activity's own definition.")
        Map<@Ref("play.activities") String, Variation> activities,

        @Doc("What it does to channels, and in which of its stages.")
        List<Modifier> modifiers,

        @Doc("What it does as time passes, known or not, until it is handled.") @Nullable
        Pressure pressure) {

    /** An activity as one template has it. Needs, costs and rewards replace those of the same key; effects are added. */
    public record Variation(
            Position position,

            @Doc("In place of the activity's own.") @Nullable
            String name,

            @Doc("In place of the activity's own.") @Nullable
            String description,

            @Doc("Each replaces the activity's need of the same key.")
            Needs needs,

            @Doc("Each replaces the activity's cost in that holding.")
            Map<@Ref("play.holdings") String, Formula> costs,

            @Doc("Each replaces the activity's reward in that holding.")
            Map<@Ref("play.holdings") String, Formula> rewards,

            @Doc("They apply as well as the activity's own.")
            Effects effects) {}

    /** Its ages are in ticks, and run slower by the resistance of its Location. */
    public record Pressure(
            @Doc("What each pulse adds to facts.")
            Map<@Ref(value = "facts", changed = true) String, @Range(min = 0, max = 100) Double> spreads,

            @Doc("How many hops that reaches, fading evenly. Clues appear this far away too.")
            @Default("1")
            @Range(min = 0, max = 4)
            int reach,

            @Doc("The template that it becomes if it is left alone.") @Nullable @Ref("features")
            String escalatesTo,

            @Doc("The age at which it does.") @Default("200") @Range(min = 1)
            int escalatesAfter,

            @Doc("Templates that appear near it, Hinted, in turn.")
            List<@Ref("features") String> clues,

            @Doc("The ticks between two clues.") @Default("100") @Range(min = 1)
            int clueEvery) {}
}
