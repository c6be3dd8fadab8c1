package dev.landwright.world.assembly;

import dev.landwright.location.Point;
import dev.landwright.location.assembly.Geography;
import dev.landwright.location.assembly.RiverSide;
import dev.landwright.world.River;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;

/** Joins the rivers on the sides of tiles into lines, with a point at every corner. */
final class TileRiverLines {
    private TileRiverLines() {}

    static List<River> of(Geography geography, double streamCatchment) {
        List<RiverSide> sides = geography.rivers();
        double streamFlow = Math.max(
                streamCatchment,
                sides.stream().mapToDouble(RiverSide::flow).min().orElse(0));
        BitSet fed = new BitSet();
        sides.stream().mapToInt(RiverSide::next).filter(next -> next >= 0).forEach(fed::set);
        BitSet traced = new BitSet();
        List<River> rivers = new ArrayList<>();
        for (int head = fed.nextClearBit(0); head < sides.size(); head = fed.nextClearBit(head + 1)) {
            for (int at = head; at >= 0 && !traced.get(at); ) {
                int size = RiverLines.sizeOf(sides.get(at).flow(), streamFlow);
                List<Point> points = new ArrayList<>(List.of(sides.get(at).from()));
                for (;
                        at >= 0
                                && !traced.get(at)
                                && RiverLines.sizeOf(sides.get(at).flow(), streamFlow) == size;
                        at = sides.get(at).next()) {
                    traced.set(at);
                    // Moving on from the last point keeps the line whole across a seam.
                    Point from = sides.get(at).from();
                    Point to = sides.get(at).to();
                    points.add(points.get(points.size() - 1).moved(to.x() - from.x(), to.y() - from.y()));
                }
                rivers.add(new River(size, points));
            }
        }
        return rivers;
    }
}
