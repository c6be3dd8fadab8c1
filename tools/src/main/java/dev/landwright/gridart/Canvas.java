package dev.landwright.gridart;

import dev.landwright.problem.ProblemException;
import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Font;
import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.awt.RenderingHints;
import java.awt.font.FontRenderContext;
import java.awt.image.BufferedImage;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/** A picture of boxes and labels. It is drawn last, when its size is known from what it holds. */
final class Canvas {
    static final int MARGIN = 28;
    static final Color INK = new Color(0x22262e);
    static final Color FAINT_INK = new Color(0x646b78);
    static final Color PAPER = new Color(0xfaf8f3);
    static final Color LINK = new Color(0xb5651d);

    private static final long MOST_PIXELS = 40_000_000;
    private static final FontRenderContext METRICS = new FontRenderContext(null, true, false);

    private final List<Consumer<Graphics2D>> strokes = new ArrayList<>();
    private final Rectangle extent = new Rectangle();

    static Font font(int size, boolean bold) {
        return new Font(Font.SANS_SERIF, bold ? Font.BOLD : Font.PLAIN, size);
    }

    static int width(String text, Font font) {
        try {
            return (int) Math.ceil(font.getStringBounds(text, METRICS).getWidth());
        } catch (RuntimeException | LinkageError | InternalError noFonts) {
            throw new ProblemException(
                    "The picture needs a font, and Java finds none. Install fontconfig and a font, or use the text drawing.");
        }
    }

    void box(Rectangle box, int rounding, Color colour) {
        extent.add(box);
        strokes.add(pen -> {
            pen.setColor(colour);
            pen.fillRoundRect(box.x, box.y, box.width, box.height, rounding, rounding);
        });
    }

    void line(int fromX, int fromY, int toX, int toY, boolean dashed) {
        strokes.add(pen -> {
            pen.setColor(LINK);
            pen.setStroke(new BasicStroke(
                    8, BasicStroke.CAP_BUTT, BasicStroke.JOIN_MITER, 1, dashed ? new float[] {8, 6} : null, 0));
            pen.drawLine(fromX, fromY, toX, toY);
        });
    }

    /** Returns the x at which the text ends. */
    int text(String text, int x, int baseline, Font font, Color colour) {
        int end = x + width(text, font);
        extent.add(end, baseline);
        strokes.add(pen -> {
            pen.setFont(font);
            pen.setColor(colour);
            pen.drawString(text, x, baseline);
        });
        return end;
    }

    void centred(String text, Rectangle box, Font font, Color colour) {
        text(
                text,
                box.x + (box.width - width(text, font)) / 2,
                box.y + box.height / 2 + Math.round(0.36f * font.getSize()),
                font,
                colour);
    }

    BufferedImage image() {
        int width = extent.width + MARGIN;
        int height = extent.height + MARGIN;
        if ((long) width * height > MOST_PIXELS) {
            throw new ProblemException("The picture would be " + width + " by " + height + " pixels, over the limit of "
                    + MOST_PIXELS / 1_000_000 + " million. Draw less at once.");
        }
        BufferedImage image = new BufferedImage(width, height, BufferedImage.TYPE_INT_RGB);
        Graphics2D pen = image.createGraphics();
        pen.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
        pen.setRenderingHint(RenderingHints.KEY_TEXT_ANTIALIASING, RenderingHints.VALUE_TEXT_ANTIALIAS_ON);
        pen.setColor(PAPER);
        pen.fillRect(0, 0, width, height);
        strokes.forEach(stroke -> stroke.accept(pen));
        pen.dispose();
        return image;
    }
}
