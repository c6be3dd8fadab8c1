package dev.landwright.play;

import com.google.common.collect.ImmutableSortedMap;
import dev.landwright.pack.Discovery;
import dev.landwright.pack.catalog.play.Knowledge;
import dev.landwright.pack.play.Handling;
import dev.landwright.pack.play.SiteState;
import dev.landwright.problem.ProblemException;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * How a game begins, where that is not as the pack says. Start from {@link #USUAL} and name what differs:
 *
 * <pre>{@code Opening.USUAL.withCharacterAt("L0042").withHolding("timber", 20)}</pre>
 *
 * <p>A part that is null is as usual.
 *
 * @param at the Location that the character is in
 * @param core where the Core already stands, for a game that begins after the founding
 * @param locations by Location id
 * @param features by Feature id
 */
public record Opening(
        @Nullable String at,
        @Nullable String core,
        Map<String, Double> holdings,
        Map<String, OfLocation> locations,
        Map<String, OfFeature> features) {

    /** The pack's own beginning. */
    public static final Opening USUAL = new Opening(null, null, Map.of(), Map.of(), Map.of());

    /** The state in which a Location begins. */
    public record OfLocation(
            String knowledge,
            boolean claimed,
            boolean outpost,
            @Nullable String designation) {

        public OfLocation {
            knowledge = Objects.requireNonNullElse(knowledge, Knowledge.SIGHTED);
        }
    }

    /** The state in which a Feature begins. {@code site} defaults to that of its template. */
    public record OfFeature(
            Discovery discovery,
            Handling handling,
            SiteState siteState,
            @Nullable String site) {

        public OfFeature {
            discovery = Objects.requireNonNullElse(discovery, Discovery.DISCOVERED);
            handling = Objects.requireNonNullElse(handling, Handling.UNHANDLED);
            siteState = Objects.requireNonNullElse(siteState, SiteState.NONE);
        }
    }

    public Opening {
        holdings = copied(holdings, "holdings");
        locations = copied(locations, "locations");
        features = copied(features, "features");
    }

    public Opening withCharacterAt(String locationId) {
        return new Opening(locationId, core, holdings, locations, features);
    }

    public Opening withCore(String locationId) {
        return new Opening(at, locationId, holdings, locations, features);
    }

    public Opening withHolding(String id, double amount) {
        return new Opening(at, core, plus(holdings, id, amount), locations, features);
    }

    public Opening withLocation(String id, OfLocation state) {
        return new Opening(at, core, holdings, plus(locations, id, state), features);
    }

    /** The Location is known this well, and not held. */
    public Opening withKnowledge(String locationId, String knowledge) {
        return withLocation(locationId, new OfLocation(knowledge, false, false, null));
    }

    public Opening withFeature(String id, OfFeature state) {
        return new Opening(at, core, holdings, locations, plus(features, id, state));
    }

    /** The Feature is known this well, and untouched. */
    public Opening withDiscovery(String featureId, Discovery discovery) {
        return withFeature(featureId, new OfFeature(discovery, Handling.UNHANDLED, SiteState.NONE, null));
    }

    private static <V> Map<String, V> plus(Map<String, V> map, String id, V value) {
        Map<String, V> more = new HashMap<>(map);
        more.put(id, value);
        return more;
    }

    private static <V> Map<String, V> copied(@Nullable Map<String, V> given, String part) {
        Map<String, V> map = Objects.requireNonNullElse(given, Map.of());
        map.forEach((id, value) -> {
            if (id == null || value == null) {
                throw new ProblemException("The opening has a null under " + part + ": " + id + " = " + value
                        + ". Leave out what is to be as usual.");
            }
        });
        return ImmutableSortedMap.copyOf(map);
    }
}
