package dev.landwright.world;

import dev.landwright.pack.Pack;

/** The pack that a world or a save was made with. */
public record PackStamp(String id, String version, String contentHash) {
    public static PackStamp of(Pack pack) {
        return new PackStamp(pack.catalog().pack().id(), pack.catalog().pack().version(), pack.contentHash());
    }
}
