package dev.landwright.pack.catalog.play;

import dev.landwright.pack.Discovery;
import dev.landwright.pack.play.ControlState;
import dev.landwright.pack.play.Handling;
import dev.landwright.pack.play.SiteState;
import dev.landwright.pack.play.Stage;
import dev.landwright.yaml.Doc;
import dev.landwright.yaml.Range;
import dev.landwright.yaml.Ref;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What an activity asks for. Rules read these as fields of {@code Offer}, and decide. Null asks for nothing. */
public record Needs(
        @Doc("The least knowledge of the Location.") @Nullable @Ref(value = Knowledge.LADDER, ordered = true)
        String knowledge,

        @Doc("How well the Feature must be known, at the least.") @Nullable
        Discovery discovery,

        @Doc("If the template lacks this state, the highest one below it that it has.") @Nullable
        Handling handling,

        @Doc("The least state of the Feature's Site.") @Nullable
        SiteState siteState,

        @Doc("The player's least hold on the Location.") @Nullable
        ControlState control,

        @Doc("Whether it needs a connected control route.") @Nullable
        Boolean route,

        @Doc("Whether threats stop it.") @Nullable Boolean safety,

        @Doc("Whether the Location's designation must suit the Site.") @Nullable
        Boolean designation,

        @Doc("What the character must have, and keeps.")
        Map<@Ref("play.holdings") String, @Range(min = 0) Double> holdings) {

    /** These needs as a template with these stages varies them. */
    Needs varied(Needs own, Set<Stage> stages) {
        Map<String, Double> both = new TreeMap<>(holdings);
        both.putAll(own.holdings);
        return new Needs(
                either(own.knowledge, knowledge),
                either(own.discovery, discovery),
                highestHad(either(own.handling, handling), stages),
                either(own.siteState, siteState),
                either(own.control, control),
                either(own.route, route),
                either(own.safety, safety),
                either(own.designation, designation),
                both);
    }

    private static @Nullable Handling highestHad(@Nullable Handling asked, Set<Stage> stages) {
        return asked == null
                ? null
                : Stream.of(Handling.DEVELOPED, Handling.SECURED, Handling.HANDLED)
                        .filter(state -> state.compareTo(asked) <= 0 && stages.contains(Stage.valueOf(state.name())))
                        .findFirst()
                        .orElse(null);
    }

    private static <T> @Nullable T either(@Nullable T first, @Nullable T second) {
        return first != null ? first : second;
    }
}
