package dev.landwright.map;

import java.awt.Color;
import java.awt.Font;
import java.awt.Graphics2D;
import java.awt.Shape;
import java.awt.font.FontRenderContext;
import java.awt.font.TextAttribute;
import java.awt.font.TextLayout;
import java.awt.geom.AffineTransform;
import java.awt.geom.Path2D;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Turns text into outlines, or into nothing on a machine that has no fonts. */
record Lettering(@Nullable Font serif) {
    private static final FontRenderContext CONTEXT = new FontRenderContext(null, true, true);
    private static final int LONGEST = 48;

    static Lettering load() {
        try {
            Font serif = new Font(Font.SERIF, Font.PLAIN, 1);
            return new Lettering(serif.canDisplay('a') ? serif : null);
        } catch (RuntimeException | LinkageError | InternalError noFonts) {
            // The JDK reports a missing font library or configuration in each of these ways.
            return new Lettering(null);
        }
    }

    /**
     * The text with its baseline starting at the origin.
     *
     * @param style {@link Font#PLAIN} and its kin
     * @param tracking extra room between letters, as a share of their size
     */
    Shape outline(String text, int style, double size, double tracking) {
        if (serif == null || text.isEmpty()) {
            return new Path2D.Float();
        }
        String shown = text.length() > LONGEST ? text.substring(0, LONGEST) + "…" : text;
        Font font = serif.deriveFont(style, (float) size).deriveFont(Map.of(TextAttribute.TRACKING, tracking));
        return new TextLayout(shown, font, CONTEXT).getOutline(null);
    }

    /** Writes from a point on the baseline, smaller if the text would be wider than {@code room}. */
    void write(Graphics2D canvas, String text, int style, double size, double x, double y, double room) {
        Shape outline = outline(text, style, size, 0);
        double shrink = Math.min(1, room / Math.max(1, outline.getBounds2D().getMaxX()));
        Ink.fill(canvas, Symbols.placed(outline, x, y, shrink), Ink.DARK);
    }

    static Shape centred(Shape outline, double x, double y) {
        return AffineTransform.getTranslateInstance(
                        x - outline.getBounds2D().getCenterX(),
                        y - outline.getBounds2D().getCenterY())
                .createTransformedShape(outline);
    }

    static void haloed(Graphics2D canvas, Shape outline, Color colour, Color halo, double haloWidth) {
        Ink.line(canvas, outline, halo, haloWidth);
        Ink.fill(canvas, outline, colour);
    }
}
