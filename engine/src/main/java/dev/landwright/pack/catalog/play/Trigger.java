package dev.landwright.pack.catalog.play;

import dev.landwright.expression.Formula;
import dev.landwright.source.Position;
import dev.landwright.yaml.Default;
import dev.landwright.yaml.Doc;
import dev.landwright.yaml.Id;
import dev.landwright.yaml.Range;
import dev.landwright.yaml.Ref;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** Effects that nobody asks for: harm, upkeep and yields. It fires as time passes, on entering a Location or during work. */
public record Trigger(
        @Id String id,
        Position position,
        @Doc("What players call it.") String name,

        @Doc("It fires whenever the clock reaches a multiple of so many ticks.")
        @Nullable
        @Range(min = 1, max = 100_000)
        Integer every,

        @Doc(
                "What it fires for then: the world; each faction; each character, where they stand; each Core; or each Location that is held and has a connected control route.")
        @Default("character")
        Subject per,

        @Doc("Whether it fires when a character enters a Location.") @Default("false")
        boolean onEntry,

        @Doc("It fires at each attempt at these activities.")
        List<@Ref("play.activities") String> during,

        @Doc("It fires at each attempt at an activity of these families.")
        List<@Ref("play.activityFamilies") String> duringFamilies,

        @Doc(
                "It fires once for each such Feature there, found or not, which that reveals: each unhandled one that is hostile, that has pressure or of any kind; or the target of the attempt.")
        @Nullable
        Source from,

        @Doc("Only Features of these templates count. Default: all.")
        List<@Ref("features") String> templates,

        @Doc("Whether only Features that are not yet discovered count.") @Default("false")
        boolean unseen,

        @Doc("It fires only if this is true, or above 0.") @Default("1")
        Formula when,

        @Doc("How often it fires, from 0 to 1. The seed, the tick and the place decide.") @Default("1")
        Formula chance,

        @Doc("Whether it ends a journey, and makes an attempt cost its time and do nothing else.") @Default("false")
        boolean spoils,

        @Doc("What it changes.") Effects effects) {

    /** What a trigger of time fires for. */
    public enum Subject {
        WORLD,
        FACTION,
        CHARACTER,
        CORE,
        LAND;

        @Override
        public String toString() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    /** The Features that a trigger comes from. */
    public enum Source {
        HOSTILE,
        PRESSURE,
        ANY,
        TARGET;

        @Override
        public String toString() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    public boolean firesDuring(ActivityDefinition activity) {
        return during.contains(activity.id()) || duringFamilies.contains(activity.family());
    }

    /** Whether a Feature of this template can be its source. {@code own} is null if the template has no play of its own. */
    public boolean comesFrom(String templateId, @Nullable FeaturePlay own) {
        return from != null
                && (templates.isEmpty() || templates.contains(templateId))
                && switch (from) {
                    case HOSTILE -> own != null && own.hostile();
                    case PRESSURE -> own != null && own.pressure() != null;
                    case ANY, TARGET -> true;
                };
    }
}
