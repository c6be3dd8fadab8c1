package dev.landwright.pack.catalog.play;

import com.google.common.collect.Streams;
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
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What an activity, a trigger or a host's edit changes. A Feature's states only ever move forward. */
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
        Map<@Ref(value = "facts", changed = true) String, Formula> shifts,

        @Doc("What facts become.") Map<@Ref(value = "facts", changed = true) String, Formula> sets,

        @Doc("How many hops the shifts, sets and hints reach. Shifts fade evenly.")
        @Default("0")
        @Range(min = 0, max = 4)
        int reach,

        @Doc("A Feature that comes to light in the Location.") @Nullable @Ref("features")
        String spawns,

        @Doc("Families whose Hidden Features within reach become Hinted.")
        List<@Ref("families") String> hints,

        @Doc("Whether the Feature vanishes.") @Default("false")
        boolean removes,

        @Doc("Outpost or Claimed; or Unclaimed, which gives the land up.") @Nullable
        ControlState control,

        @Doc("The purpose that the Location is given.") @Nullable @Ref("play.designations")
        String designation,

        @Doc("What is added to holdings, within their ranges. A negative amount takes.")
        Map<@Ref("play.holdings") String, Formula> gives,

        @Doc("What holdings become.") Map<@Ref("play.holdings") String, Formula> assigns,

        @Doc("Modifiers of the Location, each under a key, which stay until they are lifted or replaced.")
        Map<String, Keyed> keeps,

        @Doc("The keys of the modifiers that are taken away.")
        List<String> lifts,

        @Doc("What the host is told, with the values of each.")
        Map<@Ref("play.signals") String, Map<String, Formula>> signals) {

    /** A modifier that is kept under a key. Its formulas are worked out once. */
    public record Keyed(
            @Doc("What players call it.") String name,
            @Doc("What is added to each channel.") Map<@Ref("play.channels") String, Formula> add,

            @Doc("What each channel is multiplied by, after all additions.")
            Map<@Ref("play.channels") String, Formula> times) {}

    public boolean movesFeature() {
        return discovery != null || handling != null || siteState != null || site != null || removes;
    }

    /** Whether it does anything but raise states, and so is worth doing when they are all reached. */
    public boolean goesBeyondStates() {
        return changesLand() || !gives.isEmpty() || !assigns.isEmpty() || !signals.isEmpty();
    }

    /** Whether it means anything without a Location. */
    boolean needsLocation() {
        return changesLand()
                || movesFeature()
                || knowledge != null
                || sight > 0
                || control != null
                || designation != null;
    }

    private boolean changesLand() {
        return spawns != null
                || search != null
                || removes
                || !Stream.of(shifts.keySet(), sets.keySet(), hints, reveals, keeps.keySet(), lifts)
                        .allMatch(Collection::isEmpty);
    }

    public Stream<Formula> formulas() {
        return Streams.concat(
                        Stream.of(shifts, sets, gives, assigns),
                        signals.values().stream(),
                        keeps.values().stream().flatMap(kept -> Stream.of(kept.add(), kept.times())))
                .flatMap(formulas -> formulas.values().stream());
    }
}
