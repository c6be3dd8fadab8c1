package dev.landwright.world;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonProperty;
import com.google.common.collect.ImmutableMap;
import dev.landwright.pack.Pack;
import dev.landwright.pack.load.LoadedPack;
import java.util.Map;
import java.util.TreeMap;

/**
 * The pack that a world or a save was made with.
 *
 * @param parameters the number that each had, by id; left out of a document if the pack has none
 */
public record PackStamp(
        String id,
        String version,
        String contentHash,
        @JsonInclude(JsonInclude.Include.NON_EMPTY) Map<String, Double> parameters) {
    /** Documents demand every key that a constructor takes, so the optional one is a field. */
    static final class Stored {
        private final PackStamp required;

        @JsonProperty
        private Map<String, Double> parameters = Map.of();

        @JsonCreator
        Stored(
                @JsonProperty("id") String id,
                @JsonProperty("version") String version,
                @JsonProperty("contentHash") String contentHash) {
            required = new PackStamp(id, version, contentHash);
        }
    }

    public PackStamp {
        parameters = ImmutableMap.copyOf(new TreeMap<>(parameters));
    }

    public PackStamp(String id, String version, String contentHash) {
        this(id, version, contentHash, Map.of());
    }

    @JsonCreator(mode = JsonCreator.Mode.DELEGATING)
    static PackStamp read(Stored stored) {
        return new PackStamp(
                stored.required.id, stored.required.version, stored.required.contentHash, stored.parameters);
    }

    public static PackStamp of(Pack pack) {
        return new PackStamp(pack.id(), pack.version(), pack.contentHash(), ((LoadedPack) pack).values());
    }

    /** Whether this is the same pack, at another version. */
    public boolean isOtherVersionOf(String packId, String packVersion) {
        return id.equals(packId) && !version.equals(packVersion);
    }
}
