package dev.landwright.world;

import dev.landwright.pack.Manifest;
import dev.landwright.pack.Pack;

/** The pack that a world or a save was made with. */
public record PackStamp(String id, String version, String contentHash) {
    public static PackStamp of(Pack pack) {
        return new PackStamp(pack.catalog().pack().id(), pack.catalog().pack().version(), pack.contentHash());
    }

    /** Whether this is the same pack, at a version other than the manifest's. */
    public boolean isOtherVersionOf(Manifest manifest) {
        return id.equals(manifest.id()) && !version.equals(manifest.version());
    }
}
