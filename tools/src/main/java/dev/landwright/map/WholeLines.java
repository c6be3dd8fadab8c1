package dev.landwright.map;

import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.Shape;
import java.awt.geom.Area;
import java.awt.geom.Line2D;
import java.awt.geom.Path2D;
import org.jspecify.annotations.Nullable;

/** Joins the symbols of each whole: a cluster by a broad band, a line by a cased stroke, and a trail by a row of dots. */
final class WholeLines {
    private WholeLines() {}

    static void draw(Graphics2D canvas, Sheet sheet) {
        for (Whole whole : Whole.allOf(sheet.world, sheet.catalog)) {
            Path2D path = new Path2D.Float();
            whole.links()
                    .forEach(link -> path.append(new Line2D.Double(sheet.at(link.from()), sheet.at(link.to())), false));
            stroke(canvas, sheet.around(path), whole, sheet.fineness(), 0.9 * sheet.cellPixels);
        }
    }

    static void stroke(Graphics2D canvas, Shape path, Whole whole, double fineness, double band) {
        Color colour = Color.decode(whole.colour());
        if (whole.form() == Whole.Form.CLUSTER) {
            Shape patch = new Area(pen(band, null).createStrokedShape(path));
            Ink.fill(canvas, patch, Ink.faded(colour, 0.55));
            Ink.line(canvas, patch, Ink.faded(Color.WHITE, 0.85), fineness);
        } else if (whole.form() == Whole.Form.LINE) {
            draw(canvas, path, colour, pen(6 * fineness, null));
            draw(canvas, path, Color.WHITE, pen(2.4 * fineness, null));
        } else {
            float[] dots = {0, (float) (6.5 * fineness)};
            draw(canvas, path, Color.WHITE, pen(5 * fineness, dots));
            draw(canvas, path, colour, pen(3.2 * fineness, dots));
        }
    }

    private static void draw(Graphics2D canvas, Shape path, Color colour, BasicStroke pen) {
        Ink.fill(canvas, pen.createStrokedShape(path), colour);
    }

    private static BasicStroke pen(double width, float @Nullable [] dashes) {
        return new BasicStroke((float) width, BasicStroke.CAP_ROUND, BasicStroke.JOIN_ROUND, 1, dashes, 0);
    }
}
