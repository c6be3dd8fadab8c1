package dev.landwright.map;

import dev.landwright.wording.Numbers;
import dev.landwright.world.World;
import java.awt.Font;
import java.awt.Graphics2D;
import java.awt.Shape;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Line2D;
import java.awt.geom.Rectangle2D;
import java.awt.image.BufferedImage;
import java.util.Locale;

/** The page around a map: frame, title, legend, compass and scale. Lengths here are on a map of the usual size. */
record Margins(Sheet sheet, Lettering lettering, Legend legend) {
    private static final double MARGIN = 36;
    private static final double TITLE_HEIGHT = 112;
    private static final double FOOT_HEIGHT = 190;
    private static final int SCALE_PARTS = 4;

    BufferedImage around(BufferedImage map, String title) {
        double unit = sheet.unit;
        double inner = Math.max(map.getHeight() / unit, TITLE_HEIGHT + legend.height() + FOOT_HEIGHT);
        int margin = (int) Math.round(MARGIN * unit);
        BufferedImage page = new BufferedImage(
                map.getWidth() + (int) Math.round((3 * MARGIN + Legend.WIDTH) * unit),
                2 * margin + (int) Math.round(inner * unit),
                BufferedImage.TYPE_INT_RGB);
        Graphics2D canvas = Ink.on(page);
        canvas.setBackground(Ink.PAPER);
        canvas.clearRect(0, 0, page.getWidth(), page.getHeight());
        int top = (page.getHeight() - map.getHeight()) / 2;
        canvas.drawImage(map, margin, top, null);
        frame(canvas, new Rectangle2D.Double(margin, top, map.getWidth(), map.getHeight()));

        canvas.translate(2 * margin + map.getWidth(), margin);
        canvas.scale(unit, unit);
        heading(canvas, title);
        legend.draw(canvas, TITLE_HEIGHT);
        compass(canvas, Legend.WIDTH / 2, inner - 108);
        scaleBar(canvas, inner - 8);
        canvas.dispose();
        return page;
    }

    private void frame(Graphics2D canvas, Rectangle2D map) {
        double gap = 7 * sheet.unit;
        Ink.line(canvas, map, Ink.DARK, 1.2 * sheet.unit);
        Shape outer = new Rectangle2D.Double(
                map.getX() - gap, map.getY() - gap, map.getWidth() + 2 * gap, map.getHeight() + 2 * gap);
        Ink.line(canvas, outer, Ink.DARK, 3 * sheet.unit);
    }

    private void heading(Graphics2D canvas, String title) {
        World world = sheet.world;
        centre(canvas, lettering.outline(title.toUpperCase(Locale.ROOT), Font.BOLD, 44, 0.14), 30);
        Ink.line(canvas, new Line2D.Double(0, 70, Legend.WIDTH, 70), Ink.DARK, 1.5);
        Ink.fill(canvas, Symbols.placed(Symbols.polygon(-2, 0, 0, -1, 2, 0, 0, 1), Legend.WIDTH / 2, 70, 6), Ink.DARK);
        String counts = sheet.words.count(world.locations().size(), "{count} Location", "{count} Locations") + " · "
                + sheet.words.count(world.features().size(), "{count} Feature", "{count} Features") + " · "
                + sheet.words.say("seed {seed}", world.seed());
        centre(canvas, lettering.outline(counts, Font.ITALIC, 15, 0), 96);
    }

    private static void centre(Graphics2D canvas, Shape text, double y) {
        double shrink =
                Math.min(1, Legend.WIDTH / Math.max(1, text.getBounds2D().getWidth()));
        Ink.fill(canvas, Lettering.centred(Symbols.placed(text, 0, 0, shrink), Legend.WIDTH / 2, y), Ink.DARK);
    }

    private void compass(Graphics2D canvas, double x, double y) {
        centre(canvas, lettering.outline(sheet.words.say("N"), Font.BOLD, 15, 0), y - 54);
        Graphics2D rose = (Graphics2D) canvas.create();
        rose.translate(x, y);
        Ink.line(rose, new Ellipse2D.Double(-28, -28, 56, 56), Ink.DARK, 0.8);
        for (int length : new int[] {26, 42}) {
            rose.rotate(Math.PI / 4 * (length == 26 ? 1 : -1));
            for (int point = 0; point < 4; point++) {
                Shape whole = Symbols.polygon(0, 0, -6, -6, 0, -length, 6, -6);
                Ink.fill(rose, whole, Ink.PAPER);
                Ink.fill(rose, Symbols.polygon(0, 0, 0, -length, 6, -6), Ink.DARK);
                Ink.line(rose, whole, Ink.DARK, 0.8);
                rose.rotate(Math.PI / 2);
            }
        }
        rose.dispose();
    }

    private void scaleBar(Graphics2D canvas, double y) {
        double unitsPerMetre = sheet.pixelsPerMetre / sheet.unit;
        double metres = roundLength((Legend.WIDTH - 70) / unitsPerMetre);
        double part = metres * unitsPerMetre / SCALE_PARTS;
        double left = (Legend.WIDTH - part * SCALE_PARTS) / 2;
        for (int i = 0; i < SCALE_PARTS; i++) {
            Shape box = new Rectangle2D.Double(left + i * part, y - 4, part, 8);
            Ink.fill(canvas, box, i % 2 == 0 ? Ink.DARK : Ink.PAPER);
            Ink.line(canvas, box, Ink.DARK, 1);
        }
        String whole = metres >= 1000 ? Numbers.text(metres / 1000) + " km" : Numbers.text(metres) + " m";
        Ink.fill(canvas, Lettering.centred(lettering.outline("0", Font.PLAIN, 14, 0), left, y - 17), Ink.DARK);
        Shape end = lettering.outline(whole, Font.PLAIN, 14, 0);
        Ink.fill(canvas, Lettering.centred(end, Legend.WIDTH - left, y - 17), Ink.DARK);
    }

    /** The greatest of 1, 2 and 4 times a power of ten that is no more than the limit. */
    static double roundLength(double limit) {
        double power = StrictMath.pow(10, Math.floor(StrictMath.log10(limit)));
        return power * (limit >= 4 * power ? 4 : limit >= 2 * power ? 2 : 1);
    }
}
