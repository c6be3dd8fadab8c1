package dev.landwright.map;

import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.Shape;
import java.awt.image.BufferedImage;

/** The colours and strokes that every part of the map shares. */
final class Ink {
    static final Color DARK = new Color(0x33291f);
    static final Color PAPER = new Color(0xf3ead3);
    static final Color SHORE = new Color(0x2c4250);
    static final Color RIVER = new Color(0x3f7fae);
    static final Color SHALLOWS = new Color(0xb4d8dc);
    static final Color DEEP_WATER = new Color(0x3a6a8f);

    private Ink() {}

    static Graphics2D on(BufferedImage image) {
        Graphics2D canvas = image.createGraphics();
        canvas.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
        canvas.setRenderingHint(RenderingHints.KEY_STROKE_CONTROL, RenderingHints.VALUE_STROKE_PURE);
        return canvas;
    }

    static Color faded(Color colour, double opacity) {
        return new Color(colour.getRed(), colour.getGreen(), colour.getBlue(), (int) (255 * opacity));
    }

    static void line(Graphics2D canvas, Shape shape, Color colour, double width) {
        canvas.setColor(colour);
        int join = width > 2 ? BasicStroke.JOIN_ROUND : BasicStroke.JOIN_BEVEL;
        canvas.setStroke(new BasicStroke((float) width, BasicStroke.CAP_BUTT, join));
        canvas.draw(shape);
    }

    static void fill(Graphics2D canvas, Shape shape, Color colour) {
        canvas.setColor(colour);
        canvas.fill(shape);
    }

    /** Of two packed colours; {@code share} is the second one's, from 0 to 1. */
    static int mix(int first, int second, float share) {
        int part = (int) (share * 256);
        int redAndBlue = ((first & 0xff00ff) * (256 - part) + (second & 0xff00ff) * part) >>> 8;
        int green = ((first & 0xff00) * (256 - part) + (second & 0xff00) * part) >>> 8;
        return (redAndBlue & 0xff00ff) | (green & 0xff00);
    }
}
