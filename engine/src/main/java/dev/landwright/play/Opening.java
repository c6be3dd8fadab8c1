package dev.landwright.play;

import dev.landwright.pack.Discovery;
import dev.landwright.pack.play.Handling;
import dev.landwright.pack.play.Knowledge;
import dev.landwright.pack.play.SiteState;
import dev.landwright.yaml.Default;
import dev.landwright.yaml.Doc;
import dev.landwright.yaml.Ref;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * How a game begins, where that is not as the pack says: for scenarios and tests. What is left out is as usual. It can
 * be read from YAML.
 */
public record Opening(
        @Doc("The Location that the character is in. Default: the world's start.") @Nullable
        String at,

        @Doc("Where the Core already stands, for a game that begins after the founding.") @Nullable
        String core,

        Map<@Ref("play.holdings") String, Double> holdings,
        @Doc("By Location id.") Map<String, OfLocation> locations,
        @Doc("By Feature id.") Map<String, OfFeature> features) {

    /** The pack's own beginning. */
    public static final Opening USUAL = new Opening(null, null, Map.of(), Map.of(), Map.of());

    /** The state in which a Location begins. */
    public record OfLocation(
            @Default("Sighted") Knowledge knowledge,
            @Default("false") boolean claimed,
            @Default("false") boolean outpost,
            @Nullable @Ref("play.designations") String designation) {}

    /** The state in which a Feature begins. {@code site} defaults to that of its template. */
    public record OfFeature(
            @Default("Discovered") Discovery discovery,
            @Default("Unhandled") Handling handling,
            @Default("None") SiteState siteState,
            @Nullable @Ref("play.sites") String site) {}
}
