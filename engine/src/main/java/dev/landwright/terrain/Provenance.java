package dev.landwright.terrain;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonProperty;
import dev.landwright.terrain.derive.ContentHash;
import java.util.List;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What a terrain was made from.
 *
 * @param contentHash of everything that was supplied, however it was stored
 * @param supplied the names of the layers that the source had, sorted
 * @param derived the names of the layers that were worked out, sorted
 * @param georeference where on Earth it lies; null, and left out of a document, if nowhere
 */
public record Provenance(
        String contentHash,
        List<String> supplied,
        List<String> derived,
        @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable Georeference georeference) {
    private static final String BIOME = "biome";

    /** Documents demand every key that a constructor takes, so the optional one is a field. */
    static final class Stored {
        private final Provenance required;

        @JsonProperty
        private @Nullable Georeference georeference;

        @JsonCreator
        Stored(
                @JsonProperty("contentHash") String contentHash,
                @JsonProperty("supplied") List<String> supplied,
                @JsonProperty("derived") List<String> derived) {
            required = new Provenance(contentHash, supplied, derived);
        }
    }

    public Provenance {
        supplied = List.copyOf(supplied);
        derived = List.copyOf(derived);
    }

    public Provenance(String contentHash, List<String> supplied, List<String> derived) {
        this(contentHash, supplied, derived, null);
    }

    @JsonCreator(mode = JsonCreator.Mode.DELEGATING)
    static Provenance read(Stored stored) {
        Provenance keys = stored.required;
        return new Provenance(keys.contentHash, keys.supplied, keys.derived, stored.georeference);
    }

    public static Provenance of(WorldData data) {
        SortedSet<String> supplied = new TreeSet<>(data.customLayers().keySet());
        data.layers().keySet().forEach(field -> supplied.add(field.toString()));
        data.biomes().ifPresent(texture -> supplied.add(BIOME));
        data.ids().keySet().forEach(level -> supplied.add(level + " ids"));
        data.definitions().keySet().forEach(level -> supplied.add(level + " ids"));
        data.graphs().keySet().forEach(kind -> supplied.add(kind + " graph"));
        SortedSet<String> derived = new TreeSet<>(List.of(BIOME));
        Stream.of(Field.values()).filter(field -> field != Field.VOID).forEach(field -> derived.add(field.toString()));
        derived.removeAll(supplied);
        if (data.graphs().containsKey(Graph.Kind.RIVER)) {
            derived.remove(Field.RIVERS.toString());
        }
        return new Provenance(
                ContentHash.of(data),
                List.copyOf(supplied),
                List.copyOf(derived),
                data.georeference().orElse(null));
    }
}
