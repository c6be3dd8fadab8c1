package dev.landwright.location.cut;

import com.google.common.collect.ArrayListMultimap;
import com.google.common.collect.ListMultimap;
import dev.landwright.location.Crossing;
import dev.landwright.location.Outline;
import dev.landwright.location.Point;
import dev.landwright.location.assembly.CellDraft;
import dev.landwright.pack.catalog.Scale;
import dev.landwright.terrain.Graph;
import dev.landwright.terrain.Layer;
import dev.landwright.terrain.derive.Terrain;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Turns a cut into plots: polygons, and what lies along each border. */
final class CellTracer implements ArcTracer.Listener {
    /** A border is a river if one runs beside this share of it. */
    private static final double RIVER_SHARE = 0.35;

    /** The sums along the border between two cells. */
    private static final class Seam {
        int steps;
        int riverSteps;
        double slope;
        double elevation;
        boolean corridor;
        double length;
        double longestArc;
        Point gateway = new Point(0, 0);
    }

    private final Terrain terrain;
    private final Scale scale;
    private final Cut cut;
    private final GroundSurvey survey;
    private final Metres metres;
    private final Pieces pieces;
    private final @Nullable Layer corridors;
    private final ListMultimap<Integer, Arc> arcsOfPiece = ArrayListMultimap.create();
    private final List<SortedMap<Integer, Seam>> seams = new ArrayList<>();
    private @Nullable Seam current;

    CellTracer(Terrain terrain, Scale scale, Cut cut, GroundSurvey survey) {
        this.terrain = terrain;
        this.scale = scale;
        this.cut = cut;
        this.survey = survey;
        metres = new Metres(terrain.grid().texelMetres());
        pieces = new Pieces(cut.cellOf, terrain.grid().width());
        corridors = terrain.customLayers().get(Graph.Kind.CORRIDOR.toString());
    }

    List<CellDraft> plots() {
        List<List<Outline>> polygons = new ArrayList<>();
        for (int cell = 0; cell < cut.count(); cell++) {
            seams.add(new TreeMap<>());
            polygons.add(new ArrayList<>(1));
        }
        new ArcTracer(pieces, terrain.grid(), this).trace();
        for (int piece = 0; piece < pieces.count(); piece++) {
            polygons.get(pieces.values[piece]).add(Rings.join(arcsOfPiece.get(piece)));
        }
        Centres centres = new Centres(cut.cellOf, cut.count(), terrain.grid().width());
        Point[] centroids = new Point[cut.count()];
        Arrays.setAll(centroids, cell -> centres.inside(cell, metres));
        List<CellDraft> plots = new ArrayList<>();
        for (int cell = 0; cell < cut.count(); cell++) {
            List<CellDraft.Edge> edges = new ArrayList<>();
            for (Map.Entry<Integer, Seam> seam : seams.get(cell).entrySet()) {
                edges.add(edge(cell, seam.getKey(), seam.getValue(), centroids));
            }
            List<Outline> polygon = List.copyOf(polygons.get(cell));
            double area = metres.rounded(Outline.areaOfAll(polygon));
            plots.add(new CellDraft(cut.ground(cell), null, cut.supplied(cell), polygon, centroids[cell], area, edges));
        }
        return plots;
    }

    @Override
    public void between(int leftTexel, int rightTexel) {
        int left = leftTexel < 0 ? Pieces.NONE : cut.cellOf[leftTexel];
        int right = rightTexel < 0 ? Pieces.NONE : cut.cellOf[rightTexel];
        if (left == Pieces.NONE || right == Pieces.NONE) {
            return;
        }
        if (current == null) {
            current = seams.get(left).computeIfAbsent(right, unused -> new Seam());
            seams.get(right).put(left, current);
        }
        Seam seam = current;
        seam.steps++;
        seam.slope += (landSlope(leftTexel) + landSlope(rightTexel)) / 2;
        seam.elevation +=
                (terrain.elevation().at(leftTexel) + terrain.elevation().at(rightTexel)) / 2;
        seam.corridor |= corridors != null && corridors.at(leftTexel) + corridors.at(rightTexel) > 0;
        if (terrain.rivers().isRiver(leftTexel) || terrain.rivers().isRiver(rightTexel)) {
            seam.riverSteps++;
            survey.touchRiver(left, rightTexel);
            survey.touchRiver(right, leftTexel);
        }
    }

    @Override
    public void finished(Arc arc) {
        arcsOfPiece.put(arc.left(), arc);
        arcsOfPiece.put(arc.right(), arc.reversed());
        if (current != null) {
            double length = arc.length();
            current.length += length;
            if (length > current.longestArc) {
                Point before = arc.points().get((arc.points().size() - 1) / 2);
                Point after = arc.points().get(arc.points().size() / 2);
                current.longestArc = length;
                current.gateway = new Point((before.x() + after.x()) / 2, (before.y() + after.y()) / 2);
            }
        }
        current = null;
    }

    private double landSlope(int texel) {
        return terrain.ground().isLand(texel) ? terrain.slope().at(texel) : 0;
    }

    private CellDraft.Edge edge(int cell, int neighbour, Seam seam, Point[] centroids) {
        double way = seam.gateway.distanceTo(centroids[cell]) + seam.gateway.distanceTo(centroids[neighbour]);
        return new CellDraft.Edge(
                neighbour,
                metres.rounded(seam.length),
                metres.rounded(way),
                Math.rint(10 * seam.slope / seam.steps) / 10,
                crossing(cell, neighbour, seam));
    }

    private Crossing crossing(int cell, int neighbour, Seam seam) {
        if (cut.ground(cell).isWater() || cut.ground(neighbour).isWater()) {
            return cut.ground(cell).isWater() && cut.ground(neighbour).isWater() ? Crossing.WATER : Crossing.SHORE;
        }
        if (seam.riverSteps >= RIVER_SHARE * seam.steps) {
            return Crossing.RIVER;
        }
        double rise = seam.elevation / seam.steps - Math.max(survey.elevation(cell), survey.elevation(neighbour));
        boolean ridge = !seam.corridor && rise >= scale.ridgeHeight() && seam.slope / seam.steps >= scale.ridgeSlope();
        return ridge ? Crossing.RIDGE : Crossing.OPEN;
    }
}
