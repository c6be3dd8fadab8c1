package dev.landwright.pack.catalog.play;

import dev.landwright.expression.Formula;
import dev.landwright.pack.play.ActivitySource;
import dev.landwright.source.Position;
import dev.landwright.yaml.Default;
import dev.landwright.yaml.Doc;
import dev.landwright.yaml.Id;
import dev.landwright.yaml.Range;
import dev.landwright.yaml.Ref;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Something that a character can do. Rules decide whether they can do it now. */
public record ActivityDefinition(
        @Id String id,
        Position position,
        @Doc("What players call it.") String name,
        @Default("") String description,

        @Doc("The group by which rules can speak of it.") @Ref("play.activityFamilies")
        String family,

        @Doc("What it is offered on.") @Default("feature") Target on,

        @Doc("Its heading. Default: Location, or for a Feature whichever of Threat, Site and Feature that is now.")
        @Nullable
        ActivitySource source,

        @Doc("It is not listed in a Location that is known less well.")
        @Default("Sighted")
        @Ref(value = Knowledge.LADDER, ordered = true)
        String listedFrom,

        @Doc("How many hops away the character may be.") @Default("0") @Range(min = 0, max = 1)
        int range,

        @Doc("Whether an outpost can do it while the character is away.") @Default("false")
        boolean remote,

        @Doc("What must be so before it can be done. The pack's rules hold it to these.")
        Needs needs,

        @Doc("Paid for each attempt, rounded up.") Map<@Ref("play.holdings") String, Formula> costs,

        @Doc("How long an attempt takes.") @Default("1") @Range(min = 0, max = 1000)
        int ticks,

        @Doc("The per cent of the work that one attempt does; at least 1.") @Default("100")
        Formula progress,

        @Doc("What each attempt teaches.") Map<@Ref("play.holdings") String, @Range(min = 0, max = 100) Double> trains,

        @Doc("The ticks before it can be done again. Without this it can be done once.")
        @Nullable
        @Range(min = 0, max = 100_000)
        Integer repeatsAfter,

        @Doc(
                "Whether one faction's finishing it uses it up for all, or makes all wait. Default: if it is on a Feature, has rewards and is not how a faction comes to know that Feature.")
        @Nullable
        Boolean shared,

        @Doc("What it draws on, beside the causes of its Feature's template.")
        List<@Ref("play.causes") String> causes,

        @Doc("Given when the work is finished, rounded to whole numbers.")
        Map<@Ref("play.holdings") String, Formula> rewards,

        @Doc("What finishing it changes.") Effects effects,

        @Doc("For an activity on a Location: what it leaves behind.")
        List<Modifier> modifiers,

        @Doc("The ticks for which its modifiers last. Default: for good.") @Nullable @Range(min = 1, max = 100_000)
        Integer lasts) {

    /** What an activity is offered on. */
    public enum Target {
        LOCATION,
        /** Every Hinted Feature alike, so that the list says nothing of what it is. */
        CLUE,
        /** The Discovered Features of the templates that list it. */
        FEATURE,
        EVERY_FEATURE;

        @Override
        public String toString() {
            return name().toLowerCase(Locale.ROOT).replace('_', '-');
        }
    }
}
