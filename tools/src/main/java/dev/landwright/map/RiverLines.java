package dev.landwright.map;

import dev.landwright.location.Point;
import dev.landwright.terrain.derive.Grid;
import dev.landwright.terrain.derive.Terrain;
import dev.landwright.terrain.water.Rivers;
import java.awt.Graphics2D;
import java.awt.geom.Path2D;
import java.awt.geom.Point2D;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;

/** Draws rivers as smooth lines that widen with their flow. */
final class RiverLines {
    private static final int WIDTHS = 8;
    private static final double THINNEST = 0.9;
    private static final double WIDENING = 0.38;

    private final Sheet sheet;
    private final Rivers rivers;
    private final Grid grid;
    private final Path2D[] paths = new Path2D[WIDTHS];
    private final BitSet drawn = new BitSet();

    private RiverLines(Sheet sheet, Terrain terrain) {
        this.sheet = sheet;
        rivers = terrain.rivers();
        grid = terrain.grid();
        Arrays.setAll(paths, width -> new Path2D.Float());
    }

    static void draw(Graphics2D canvas, Sheet sheet, Terrain terrain) {
        List<Path2D> paths = paths(sheet, terrain);
        for (int width = 0; width < WIDTHS; width++) {
            Ink.line(canvas, paths.get(width), Ink.RIVER, sheet.fineness() * (THINNEST + WIDENING * width));
        }
    }

    /** One for each width, thinnest first. */
    static List<Path2D> paths(Sheet sheet, Terrain terrain) {
        RiverLines lines = new RiverLines(sheet, terrain);
        lines.traceAll();
        return List.of(lines.paths);
    }

    private void traceAll() {
        BitSet heads = new BitSet();
        BitSet fed = new BitSet();
        double leastFlow = Double.MAX_VALUE;
        for (int texel = 0; texel < grid.size(); texel++) {
            if (rivers.isRiver(texel) && rivers.downstream(texel) != Rivers.NOWHERE) {
                heads.set(texel);
                fed.set(rivers.downstream(texel));
                leastFlow = Math.min(leastFlow, rivers.flow(texel));
            }
        }
        heads.andNot(fed);
        double streamFlow = Math.max(leastFlow, sheet.catalog.scale().streamCatchment());
        heads.stream().forEach(head -> trace(head, streamFlow));
    }

    private void trace(int head, double streamFlow) {
        int width = -1;
        for (int texel = head; runsOn(texel) && !drawn.get(texel); texel = rivers.downstream(texel)) {
            drawn.set(texel);
            int doublings = Math.getExponent(Math.max(1, rivers.flow(texel) / streamFlow));
            if (width != Math.min(WIDTHS - 1, doublings)) {
                width = Math.min(WIDTHS - 1, doublings);
                Point2D from = eased(texel);
                paths[width].moveTo(from.getX(), from.getY());
            }
            Point2D to = eased(rivers.downstream(texel));
            paths[width].lineTo(to.getX(), to.getY());
        }
    }

    private boolean runsOn(int texel) {
        return rivers.isRiver(texel) && rivers.downstream(texel) != Rivers.NOWHERE;
    }

    /** The mean of the texel and the next two downstream, on which all rivers that join there agree. */
    private Point2D eased(int texel) {
        int next = runsOn(texel) ? rivers.downstream(texel) : texel;
        int after = runsOn(next) ? rivers.downstream(next) : next;
        int columns = texel % grid.width() + next % grid.width() + after % grid.width();
        int rows = texel / grid.width() + next / grid.width() + after / grid.width();
        return sheet.at(new Point((columns / 3.0 + 0.5) * grid.texelMetres(), (rows / 3.0 + 0.5) * grid.texelMetres()));
    }
}
