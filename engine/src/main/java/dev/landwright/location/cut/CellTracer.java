package dev.landwright.location.cut;

import com.google.common.collect.ArrayListMultimap;
import com.google.common.collect.ListMultimap;
import com.google.common.collect.Lists;
import dev.landwright.location.Outline;
import dev.landwright.location.Point;
import dev.landwright.location.assembly.CellDraft;
import dev.landwright.pack.catalog.Scale;
import dev.landwright.terrain.derive.Terrain;
import java.util.ArrayList;
import java.util.DoubleSummaryStatistics;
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
    private static final class Frontier {
        final BorderGround ground;
        int riverSteps;
        double length;
        double longestArc;
        Point gateway = new Point(0, 0);

        Frontier(BorderGround ground) {
            this.ground = ground;
        }
    }

    private final Terrain terrain;
    private final Scale scale;
    private final Cut cut;
    private final GroundSurvey survey;
    private final Metres metres;
    private final Pieces pieces;
    private final ListMultimap<Integer, Arc> arcsOfPiece = ArrayListMultimap.create();
    private final List<SortedMap<Integer, Frontier>> frontiers = new ArrayList<>();
    private @Nullable Frontier current;

    CellTracer(Terrain terrain, Scale scale, Cut cut, GroundSurvey survey) {
        this.terrain = terrain;
        this.scale = scale;
        this.cut = cut;
        this.survey = survey;
        metres = new Metres(terrain.grid());
        pieces = new Pieces(cut.cellOf, terrain.grid().raster());
    }

    List<CellDraft> plots() {
        List<List<Outline>> polygons = new ArrayList<>();
        for (int cell = 0; cell < cut.count(); cell++) {
            frontiers.add(new TreeMap<>());
            polygons.add(new ArrayList<>(1));
        }
        Laps laps = new Laps(cut.cellOf, terrain.grid().raster());
        new ArcTracer(pieces, laps, terrain.grid(), this).trace();
        for (int piece = 0; piece < pieces.count(); piece++) {
            polygons.get(pieces.values[piece]).add(Rings.join(arcsOfPiece.get(piece)));
        }
        Centres centres = new Centres(cut.cellOf, cut.count(), terrain.grid().raster());
        Point[] centroids = new Point[cut.count()];
        for (int cell = 0; cell < centroids.length; cell++) {
            Point inside = centres.inside(cell, metres, laps);
            centroids[cell] = metres.seam().home(inside);
            if (terrain.grid().wraps()) {
                Point centroid = centroids[cell];
                polygons.get(cell).replaceAll(piece -> gathered(piece, inside, centroid));
            }
        }
        List<CellDraft> plots = new ArrayList<>();
        for (int cell = 0; cell < cut.count(); cell++) {
            List<CellDraft.Edge> edges = new ArrayList<>();
            for (Map.Entry<Integer, Frontier> frontier : frontiers.get(cell).entrySet()) {
                edges.add(edge(cell, frontier.getKey(), frontier.getValue(), centroids));
            }
            List<Outline> polygon = List.copyOf(polygons.get(cell));
            double area = metres.rounded(Outline.areaOfAll(polygon));
            plots.add(new CellDraft(
                    cut.ground(cell), null, cut.supplied(cell), polygon, centroids[cell], area, edges, null));
        }
        return plots;
    }

    /** The piece that holds the centroid follows it onto the map, and any other comes as near to it as it can. */
    private Outline gathered(Outline piece, Point inside, Point centroid) {
        DoubleSummaryStatistics xs =
                piece.rings().get(0).stream().mapToDouble(Point::x).summaryStatistics();
        Point middle = new Point((xs.getMin() + xs.getMax()) / 2, 0);
        double east = xs.getMin() <= inside.x() && inside.x() <= xs.getMax()
                ? centroid.x() - inside.x()
                : metres.seam().near(middle, centroid).x() - middle.x();
        int widths = (int) Math.rint(east / terrain.grid().widthMetres());
        return widths == 0
                ? piece
                : new Outline(Lists.transform(
                        piece.rings(), ring -> Lists.transform(ring, point -> metres.moved(point, widths))));
    }

    @Override
    public void between(int leftTexel, int rightTexel) {
        int left = leftTexel < 0 ? Pieces.NONE : cut.cellOf[leftTexel];
        int right = rightTexel < 0 ? Pieces.NONE : cut.cellOf[rightTexel];
        if (left == Pieces.NONE || right == Pieces.NONE || left == right) {
            return;
        }
        if (current == null) {
            current = frontiers.get(left).computeIfAbsent(right, unused -> new Frontier(new BorderGround(terrain)));
            frontiers.get(right).put(left, current);
        }
        Frontier frontier = current;
        frontier.ground.add(leftTexel, rightTexel);
        if (terrain.rivers().isRiver(leftTexel) || terrain.rivers().isRiver(rightTexel)) {
            frontier.riverSteps++;
            survey.touchRiver(left, rightTexel);
            survey.touchRiver(right, leftTexel);
        }
    }

    @Override
    public void finished(Arc arc, Arc back) {
        arcsOfPiece.put(arc.left(), arc);
        arcsOfPiece.put(back.left(), back);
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

    private CellDraft.Edge edge(int cell, int neighbour, Frontier frontier, Point[] centroids) {
        double way = metres.seam().distance(frontier.gateway, centroids[cell])
                + metres.seam().distance(frontier.gateway, centroids[neighbour]);
        return new CellDraft.Edge(
                neighbour,
                metres.rounded(frontier.length),
                metres.rounded(way),
                frontier.ground.slope(),
                frontier.ground.crossing(
                        cell,
                        neighbour,
                        frontier.riverSteps >= RIVER_SHARE * frontier.ground.steps(),
                        cut,
                        survey,
                        scale));
    }
}
