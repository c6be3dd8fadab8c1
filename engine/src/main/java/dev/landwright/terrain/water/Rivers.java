package dev.landwright.terrain.water;

/** Where water runs. */
public final class Rivers {
    /** What {@link #downstream} gives in the sea, in the void, and where water leaves the map. */
    public static final int NOWHERE = -1;

    private final int[] downstream;
    private final float[] flow;
    private final boolean[] river;

    Rivers(int[] downstream, float[] flow, boolean[] river) {
        this.downstream = downstream;
        this.flow = flow;
        this.river = river;
    }

    /** The texel, one of the eight around, that this one drains to, or {@link #NOWHERE}. There are no cycles. */
    public int downstream(int texel) {
        return downstream[texel];
    }

    /** The square kilometres that drain through the texel, with wet ground counting for more than dry. */
    public float flow(int texel) {
        return flow[texel];
    }

    /** Whether a river runs through this texel, which is then land. Its {@link #flow} says how large it is. */
    public boolean isRiver(int texel) {
        return river[texel];
    }
}
