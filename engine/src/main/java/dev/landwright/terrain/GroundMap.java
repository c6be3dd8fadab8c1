package dev.landwright.terrain;

/** The {@link Ground} of every texel. */
public final class GroundMap {
    static final byte LAND = 0;
    static final byte SEA = 1;
    static final byte LAKE = 2;
    static final byte VOID = 3;

    private static final Ground[] BY_CODE = {Ground.LAND, Ground.SEA, Ground.LAKE, Ground.VOID};

    private final byte[] codes;

    GroundMap(byte[] codes) {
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
