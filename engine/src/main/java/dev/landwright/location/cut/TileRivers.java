package dev.landwright.location.cut;

import com.google.common.collect.Lists;
import dev.landwright.location.assembly.RiverSide;
import dev.landwright.location.assembly.TileGrid;
import dev.landwright.terrain.Ground;
import dev.landwright.terrain.derive.Grid;
import dev.landwright.terrain.derive.Terrain;
import dev.landwright.terrain.water.Rivers;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.PriorityQueue;

/**
 * Moves the terrain's rivers onto the sides between land tiles. Each corner stands for the greatest stream in the ground
 * nearest to it. Corners are taken from the shores upward, and each drains to one that was taken before it: the one to
 * which its stream goes on, or else the lowest. So no river breaks off or runs in a circle.
 */
final class TileRivers {
    private static final int NONE = -1;

    /** In metres: what keeps a stream above the next on level ground. */
    private static final double LEAST_FALL = 1e-6;

    /** A side between two land tiles, in one direction: clockwise around {@code cell}. */
    private record Way(int cell, int side, int to) {}

    private final Terrain terrain;
    private final Rivers rivers;
    private final TileCut tiles;
    private final TileGrid grid;
    private final List<List<Way>> ways = new ArrayList<>();
    private final BitSet sea = new BitSet();
    private final BitSet lake = new BitSet();
    private final BitSet rim = new BitSet();
    private final int[] cornerOfTexel;
    private final int[] streams;
    private final double[] texelLevels;
    private final double[] levels;
    private final double[] flows;

    /** For each corner, which of its ways its water leaves by. */
    private final int[] outlets;

    private final int[] order;
    private int taken;

    TileRivers(Terrain terrain, TileCut tiles) {
        this.terrain = terrain;
        this.tiles = tiles;
        rivers = terrain.rivers();
        grid = tiles.grid;
        cornerOfTexel = filled(terrain.grid().size());
        texelLevels = new double[cornerOfTexel.length];
        Arrays.fill(texelLevels, Double.NaN);
        streams = filled(grid.corners());
        outlets = filled(streams.length);
        levels = new double[streams.length];
        flows = new double[streams.length];
        order = new int[streams.length];
        findWays();
        findStreams();
        drain();
        gather();
    }

    private static int[] filled(int size) {
        int[] values = new int[size];
        Arrays.fill(values, NONE);
        return values;
    }

    private void findWays() {
        for (int corner = 0; corner < streams.length; corner++) {
            ways.add(new ArrayList<>());
        }
        for (int cell = 0; cell < tiles.cut.count(); cell++) {
            for (int side = 0; side < grid.sides(); side++) {
                int from = grid.cornerNumber(tiles.tileOf(cell), side);
                int to = grid.cornerNumber(tiles.tileOf(cell), side + 1);
                int beyond = tiles.beyond(cell, side);
                if (!tiles.isLand(cell)) {
                    (tiles.cut.ground(cell) == Ground.SEA ? sea : lake).set(from);
                } else if (beyond == Pieces.NONE) {
                    rim.set(from);
                    rim.set(to);
                } else if (tiles.isLand(beyond)) {
                    ways.get(from).add(new Way(cell, side, to));
                }
            }
        }
    }

    private void findStreams() {
        Grid texels = terrain.grid();
        for (int y = 0, texel = 0; y < texels.height(); y++) {
            for (int x = 0; x < texels.width(); x++, texel++) {
                int cell = tiles.cut.cellOf[texel];
                if (tiles.isLand(cell)) {
                    int tile = tiles.tileOf(cell);
                    int corner = grid.cornerNumber(
                            tile, grid.cornerNear(tile, (x + 0.5) / texels.width(), (y + 0.5) / texels.height()));
                    cornerOfTexel[texel] = corner;
                    if (streams[corner] == NONE || outranks(texel, streams[corner])) {
                        streams[corner] = texel;
                    }
                }
            }
        }
        Arrays.setAll(levels, corner -> streams[corner] == NONE ? Double.MAX_VALUE : level(streams[corner]));
    }

    private boolean outranks(int texel, int other) {
        return rivers.isRiver(texel) == rivers.isRiver(other)
                ? rivers.flow(texel) > rivers.flow(other)
                : rivers.isRiver(texel);
    }

    /** The height of the water on a texel, once the hollows below it have filled. */
    private double level(int texel) {
        List<Integer> unknown = new ArrayList<>();
        int below = texel;
        for (; below != Rivers.NOWHERE && Double.isNaN(texelLevels[below]); below = rivers.downstream(below)) {
            unknown.add(below);
        }
        double level = below == Rivers.NOWHERE ? 0 : texelLevels[below];
        for (int i = unknown.size() - 1; i >= 0; i--) {
            level = Math.max(level + LEAST_FALL, terrain.elevation().at(unknown.get(i)));
            texelLevels[unknown.get(i)] = level;
        }
        return level;
    }

    private void drain() {
        PriorityQueue<Integer> waiting =
                new PriorityQueue<>(Comparator.<Integer>comparingDouble(corner -> sea.get(corner) ? -1 : levels[corner])
                        .thenComparingInt(corner -> corner));
        BitSet met = new BitSet();
        BitSet done = new BitSet();
        for (int corner = 0; corner < streams.length; corner++) {
            if (!ways.get(corner).isEmpty() && (isShore(corner) || rim.get(corner))) {
                met.set(corner);
                waiting.add(corner);
            }
        }
        while (!waiting.isEmpty()) {
            int corner = waiting.remove();
            outlets[corner] = isShore(corner) ? NONE : outletOf(corner, done);
            done.set(corner);
            order[taken++] = corner;
            for (Way way : ways.get(corner)) {
                if (!met.get(way.to())) {
                    met.set(way.to());
                    waiting.add(way.to());
                }
            }
        }
    }

    private boolean isShore(int corner) {
        return sea.get(corner) || lake.get(corner);
    }

    /** At the rim, water leaves the map unless its stream goes on within it. */
    private int outletOf(int corner, BitSet done) {
        int onward = streams[corner];
        while (onward != Rivers.NOWHERE && cornerOfTexel[onward] == corner) {
            onward = rivers.downstream(onward);
        }
        int wanted = onward == Rivers.NOWHERE ? NONE : cornerOfTexel[onward];
        List<Way> out = ways.get(corner);
        int lowest = NONE;
        for (int way = 0; way < out.size(); way++) {
            int to = out.get(way).to();
            if (done.get(to) && to == wanted) {
                return way;
            }
            if (done.get(to)
                    && (lowest == NONE || levels[to] < levels[out.get(lowest).to()])) {
                lowest = way;
            }
        }
        return rim.get(corner) ? NONE : lowest;
    }

    /** A river that only grazes a corner's ground would leave a stub there, so none begins with its last side. */
    private void gather() {
        double[] inflows = new double[flows.length];
        int[] feeders = new int[flows.length];
        for (int rank = taken - 1; rank >= 0; rank--) {
            int corner = order[rank];
            boolean river = streams[corner] != NONE && rivers.isRiver(streams[corner]);
            if (outlets[corner] != NONE && (river || feeders[corner] > 0)) {
                double own = river ? Math.max(Float.MIN_NORMAL, rivers.flow(streams[corner])) : 0;
                flows[corner] = Math.max(own, inflows[corner]);
                int next = outlet(corner).to();
                inflows[next] = Math.max(inflows[next], flows[corner]);
                feeders[next]++;
            }
        }
        for (int corner = 0; corner < flows.length; corner++) {
            if (flows[corner] > 0 && feeders[corner] == 0 && !leavesLake(corner)) {
                int next = outlet(corner).to();
                if (outlets[next] == NONE || feeders[next] > 1) {
                    flows[corner] = 0;
                    feeders[next]--;
                }
            }
        }
    }

    /** Lets a river that rises one side away from a lake begin at the lake. */
    private boolean leavesLake(int head) {
        for (Way way : ways.get(head)) {
            int shore = way.to();
            if (lake.get(shore)
                    && !sea.get(shore)
                    && outlets[shore] == NONE
                    && !isShore(head)
                    && isAbove(shore, head)) {
                outlets[shore] = Lists.transform(ways.get(shore), Way::to).indexOf(head);
                flows[shore] = flows[head];
                return true;
            }
        }
        return isShore(head);
    }

    private boolean isAbove(int shore, int head) {
        int end = head;
        while (outlets[end] != NONE && !isShore(end)) {
            end = outlet(end).to();
        }
        return levels[shore] >= levels[head] && levels[end] < levels[head] && end != shore;
    }

    private Way outlet(int corner) {
        return ways.get(corner).get(outlets[corner]);
    }

    /** Tells the survey of both banks of each side and of each mouth, and sets the {@link TileCut#edge} of each. */
    List<RiverSide> sides(GroundSurvey survey, BitSet edges) {
        int[] indices = filled(flows.length);
        int count = 0;
        for (int corner = 0; corner < flows.length; corner++) {
            indices[corner] = flows[corner] > 0 ? count++ : NONE;
        }
        double length = grid.sideMetres() / Math.sqrt(grid.tileSquareMetres());
        double[] mouths = new double[flows.length];
        List<RiverSide> sides = new ArrayList<>();
        for (int corner = 0; corner < flows.length; corner++) {
            if (flows[corner] > 0) {
                Way way = outlet(corner);
                int tile = tiles.tileOf(way.cell());
                sides.add(new RiverSide(
                        grid.corner(tile, way.side()),
                        grid.corner(tile, way.side() + 1),
                        flows[corner],
                        isShore(way.to()) ? NONE : indices[way.to()]));
                edges.set(tiles.edge(way.cell(), way.side()));
                survey.addRiver(way.cell(), flows[corner], length);
                survey.addRiver(tiles.beyond(way.cell(), way.side()), flows[corner], length);
                mouths[way.to()] = Math.max(mouths[way.to()], flows[corner]);
            }
        }
        for (int cell = 0; cell < tiles.cut.count(); cell++) {
            for (int corner = 0; corner < grid.sides() && !tiles.isLand(cell); corner++) {
                double flow = mouths[grid.cornerNumber(tiles.tileOf(cell), corner)];
                if (flow > 0) {
                    survey.addRiver(cell, flow, 0);
                }
            }
        }
        return sides;
    }
}
