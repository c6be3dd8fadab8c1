package dev.landwright.pack.catalog.play;

import dev.landwright.expression.Formula;
import dev.landwright.pack.Discovery;
import dev.landwright.pack.play.ControlState;
import dev.landwright.pack.play.Handling;
import dev.landwright.pack.play.SiteState;
import dev.landwright.source.Position;
import dev.landwright.yaml.Default;
import dev.landwright.yaml.Doc;
import dev.landwright.yaml.Range;
import dev.landwright.yaml.Ref;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** What finishing an activity changes. A state only ever moves forward. */
public record Effects(
        Position position,

        @Doc("Raises the Location's knowledge.") @Nullable @Ref(value = Knowledge.LADDER, ordered = true)
        String knowledge,

        @Doc("Sights every Location within so many hops.") @Default("0") @Range(min = 0, max = 4)
        int sight,

        @Doc("Looks for the Location's Features, with this added to the power of the search.") @Nullable
        Double search,

        @Doc("Facts of the Location that become known.") List<@Ref("facts") String> reveals,

        @Doc("Raises how well the Feature is known.") @Nullable
        Discovery discovery,

        @Doc("Moves the Feature's handling on, or ends it.") @Nullable
        Handling handling,

        @Doc("The Site that the Feature becomes, instead of its template's.") @Nullable @Ref("play.sites")
        String site,

        @Doc("Makes the Feature a Site, or moves its Site on.") @Nullable
        SiteState siteState,

        @Doc("What is added to facts. Facts that follow from them follow, as do classes and tags.")
        Map<@Ref("facts") String, Formula> shifts,

        @Doc("How many hops the shifts reach, fading evenly.") @Default("0") @Range(min = 0, max = 4)
        int reach,

        @Doc("A Feature that comes to light in the Location.") @Nullable @Ref("features")
        String spawns,

        @Doc("Families whose Hidden Features within reach become Hinted.")
        List<@Ref("families") String> hints,

        @Doc("Outpost or Claimed.") @Nullable ControlState control,

        @Doc("The purpose that the Location is given.") @Nullable @Ref("play.designations")
        String designation) {

    public boolean movesFeature() {
        return discovery != null || handling != null || siteState != null || site != null;
    }

    /** Whether it does anything but raise states, and so is worth doing when they are all reached. */
    public boolean goesBeyondStates() {
        return !shifts.isEmpty() || spawns != null || !hints.isEmpty() || !reveals.isEmpty() || search != null;
    }
}
