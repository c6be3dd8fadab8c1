package dev.landwright.terrain.derive;

import java.util.List;

/** How each texel's ground is shared among the catalog's covers. The shares sum to 1 on land and are 0 elsewhere. */
public final class Cover {
    /** Shares are kept in parts of this many, to save memory. */
    static final int PARTS = 250;

    private final List<String> names;
    private final byte[] parts;

    Cover(List<String> names, byte[] parts) {
        this.names = List.copyOf(names);
        this.parts = parts;
    }

    /** The catalog's cover ids, sorted. */
    public List<String> names() {
        return names;
    }

    /** From 0 to 1; {@code cover} is a position in {@link #names}. */
    public double share(int cover, int texel) {
        return (parts[texel * names.size() + cover] & 0xff) * (1.0 / PARTS);
    }
}
