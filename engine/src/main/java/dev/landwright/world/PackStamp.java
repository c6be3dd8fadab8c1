package dev.landwright.world;

import dev.landwright.pack.Pack;

/** The pack that a world or a save was made with. */
public record PackStamp(String id, String version, String contentHash) {
    public static PackStamp of(Pack pack) {
        return new PackStamp(pack.id(), pack.version(), pack.contentHash());
    }

    /** Whether this is the same pack, at another version. */
    public boolean isOtherVersionOf(String packId, String packVersion) {
        return id.equals(packId) && !version.equals(packVersion);
    }
}
