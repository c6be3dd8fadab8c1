package dev.landwright.world.assembly;

import dev.landwright.location.Point;
import dev.landwright.location.Seam;
import dev.landwright.terrain.derive.Grid;
import dev.landwright.terrain.derive.Terrain;
import dev.landwright.terrain.raster.Raster;
import dev.landwright.terrain.water.Rivers;
import dev.landwright.wording.Numbers;
import dev.landwright.world.River;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;

/** Follows the terrain's rivers down from their heads, as smooth lines. */
final class RiverLines {
    /** From this size of texel on, a fraction of a metre would only lengthen the file. */
    private static final double COARSE_METRES = 50;

    private final Rivers rivers;
    private final Grid grid;
    private final Seam seam;
    private final List<River> found = new ArrayList<>();
    private final BitSet traced = new BitSet();
    private final BitSet fed = new BitSet();
    private final BitSet joins = new BitSet();

    private RiverLines(Terrain terrain, Seam seam) {
        this.seam = seam;
        rivers = terrain.rivers();
        grid = terrain.grid();
    }

    static List<River> of(Terrain terrain, Seam seam, double streamCatchment) {
        return new RiverLines(terrain, seam).traceAll(streamCatchment);
    }

    private List<River> traceAll(double streamCatchment) {
        BitSet heads = new BitSet();
        double leastFlow = Double.MAX_VALUE;
        for (int texel = 0; texel < grid.size(); texel++) {
            if (runsOn(texel)) {
                int next = rivers.downstream(texel);
                heads.set(texel);
                joins.set(next, fed.get(next));
                fed.set(next);
                leastFlow = Math.min(leastFlow, rivers.flow(texel));
            }
        }
        heads.andNot(fed);
        double streamFlow = Math.max(leastFlow, streamCatchment);
        heads.stream().forEach(head -> trace(head, streamFlow));
        return found;
    }

    private void trace(int head, double streamFlow) {
        int texel = head;
        while (isUntraced(texel)) {
            int size = sizeAt(texel, streamFlow);
            List<Point> points = new ArrayList<>(List.of(eased(texel)));
            int step = 0;
            while (isUntraced(texel) && sizeAt(texel, streamFlow) == size) {
                traced.set(texel);
                int next = rivers.downstream(texel);
                int nextStep = threeOf(next) - threeOf(texel);
                // A point in the middle of a straight run says nothing, unless another river ends on it.
                if (points.size() > 1 && nextStep == step && !joins.get(texel)) {
                    points.remove(points.size() - 1);
                }
                points.add(eased(next));
                step = nextStep;
                texel = next;
            }
            found.add(new River(size, seam.unbroken(points)));
        }
    }

    private int sizeAt(int texel, double streamFlow) {
        return sizeOf(rivers.flow(texel), streamFlow);
    }

    static int sizeOf(double flow, double streamFlow) {
        return Math.min(River.LARGEST, 1 + Math.getExponent(Math.max(1, flow / streamFlow)));
    }

    private boolean isUntraced(int texel) {
        return runsOn(texel) && !traced.get(texel);
    }

    private boolean runsOn(int texel) {
        return rivers.isRiver(texel) && rivers.downstream(texel) != Rivers.NOWHERE;
    }

    private int below(int texel) {
        return runsOn(texel) ? rivers.downstream(texel) : texel;
    }

    private int threeOf(int texel) {
        return texel + below(texel) + below(below(texel));
    }

    /** The mean of the texel and the next two downstream, on which all rivers that join there agree. */
    private Point eased(int texel) {
        int next = below(texel);
        int after = below(next);
        int x = texel % grid.width();
        Raster raster = grid.raster();
        return new Point(
                metres(3 * x + raster.across(x, next % grid.width()) + raster.across(x, after % grid.width())),
                metres(texel / grid.width() + next / grid.width() + after / grid.width()));
    }

    private double metres(int sumOfThree) {
        double metres = (sumOfThree / 3.0 + 0.5) * grid.texelMetres();
        return grid.texelMetres() < COARSE_METRES ? Numbers.stored(metres) : Math.rint(metres);
    }
}
