package dev.landwright.world;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonProperty;
import com.google.common.collect.ImmutableMap;
import dev.landwright.pack.Pack;
import dev.landwright.pack.StackedMod;
import dev.landwright.pack.load.LoadedPack;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Collectors;

/**
 * The pack that a world or a save was made with.
 *
 * @param parameters the number that each had, by id; left out of a document if the pack has none
 * @param mods in the order in which they applied; left out likewise
 */
public record PackStamp(
        String id,
        String version,
        String contentHash,
        @JsonInclude(JsonInclude.Include.NON_EMPTY) Map<String, Double> parameters,
        @JsonInclude(JsonInclude.Include.NON_EMPTY) List<StackedMod> mods) {
    /** Documents demand every key that a constructor takes, so the optional ones are fields. */
    static final class Stored {
        private final PackStamp required;

        @JsonProperty
        private Map<String, Double> parameters = Map.of();

        @JsonProperty
        private List<StackedMod> mods = List.of();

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
        mods = List.copyOf(mods);
    }

    public PackStamp(String id, String version, String contentHash) {
        this(id, version, contentHash, Map.of(), List.of());
    }

    @JsonCreator(mode = JsonCreator.Mode.DELEGATING)
    static PackStamp read(Stored stored) {
        return new PackStamp(
                stored.required.id,
                stored.required.version,
                stored.required.contentHash,
                stored.parameters,
                stored.mods);
    }

    public static PackStamp of(Pack pack) {
        return new PackStamp(pack.id(), pack.version(), pack.contentHash(), ((LoadedPack) pack).values(), pack.mods());
    }

    /** Whether this is the same pack, with itself or one of its mods at another version. */
    public boolean isOtherVersionOf(PackStamp other) {
        return id.equals(other.id)
                && (!version.equals(other.version)
                        || mods.stream()
                                .anyMatch(mod -> other.mod(mod.id())
                                        .filter(same -> !same.equals(mod))
                                        .isPresent()));
    }

    /** Whether this pack is neither the other's game nor one of the mods on it. */
    public boolean isMissingFrom(Pack now) {
        return ((LoadedPack) now)
                .stack().layers().stream().noneMatch(layer -> layer.id().equals(id));
    }

    /** The sentence that tells a user so, of the world that has this stamp. */
    public Optional<String> noteIfMissingFrom(Pack now) {
        return isMissingFrom(now)
                ? Optional.of("This world was made with the pack \"" + id + "\", not \"" + now.id() + "\".")
                : Optional.empty();
    }

    /** A sentence for each mod that the other lacks, adds or has at another version, or one if only their order differs. */
    public List<String> modChangesTo(PackStamp now) {
        List<String> changes = new ArrayList<>();
        for (StackedMod mod : mods) {
            StackedMod today = now.mod(mod.id()).orElse(null);
            if (today == null && !mod.id().equals(now.id)) {
                changes.add("The mod \"" + mod.id() + "\" was on, in version " + mod.version() + ", and is missing.");
            } else if (today != null && !today.equals(mod)) {
                changes.add("The mod \"" + mod.id() + "\" was in version " + mod.version() + ", and is now in "
                        + today.version() + ".");
            }
        }
        // 0.1.0 recorded its one mod as the pack.
        now.mods.stream()
                .filter(mod -> mod(mod.id()).isEmpty() && !mod.id().equals(id))
                .forEach(mod -> changes.add("The mod \"" + mod.id() + "\" is new."));
        if (changes.isEmpty() && mods.size() == now.mods.size() && !mods.equals(now.mods)) {
            changes.add("The mods were in another order: "
                    + mods.stream().map(StackedMod::id).collect(Collectors.joining(", ")) + ".");
        }
        return changes;
    }

    private Optional<StackedMod> mod(String modId) {
        return mods.stream().filter(mod -> mod.id().equals(modId)).findFirst();
    }
}
