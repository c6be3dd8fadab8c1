package dev.landwright.terrain.water;

import dev.landwright.terrain.Ground;

/** The {@link Ground} of every texel. */
public final class GroundMap {
    public static final byte LAND = 0;
    public static final byte SEA = 1;
    public static final byte LAKE = 2;
    static final byte VOID = 3;

    private static final Ground[] BY_CODE = {Ground.LAND, Ground.SEA, Ground.LAKE, Ground.VOID};

    private final byte[] codes;

    public GroundMap(byte[] codes) {
        this.codes = codes;
    }

    static byte code(Ground ground) {
        return switch (ground) {
            case LAND -> LAND;
            case SEA -> SEA;
            case LAKE -> LAKE;
            case VOID -> VOID;
        };
    }

    public Ground at(int texel) {
        return BY_CODE[codes[texel]];
    }

    public boolean isLand(int texel) {
        return codes[texel] == LAND;
    }
}
