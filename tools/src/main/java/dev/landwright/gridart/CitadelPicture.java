package dev.landwright.gridart;

import com.google.common.collect.Lists;
import dev.landwright.citadel.Building;
import dev.landwright.citadel.CitadelView;
import dev.landwright.citadel.Link;
import dev.landwright.citadel.Spot;
import dev.landwright.language.text.Translation;
import dev.landwright.pack.catalog.citadel.CitadelCatalog;
import java.awt.Color;
import java.awt.Font;
import java.awt.Rectangle;
import java.awt.image.BufferedImage;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Draws a citadel as a picture. */
public final class CitadelPicture {
    private static final int CELL = 72;
    private static final int LEFT = Canvas.MARGIN + 22;
    private static final int TOP = 156;
    private static final int LINE = 22;
    private static final Color FOG = new Color(0xdcdde2);
    private static final Color UNKNOWN_TERRAIN = new Color(0xb8b09a);
    private static final Color BUILDING = new Color(0x2d3e5c);
    private static final Map<Character, Color> MARKS =
            Map.of('@', Canvas.INK, '!', new Color(0xc62828), '$', new Color(0x9a6b00), '*', new Color(0x6a3fb5));
    private static final Font BODY = Canvas.font(14, false);
    private static final Font LABEL = Canvas.font(14, true);

    private final Canvas canvas = new Canvas();
    private final CitadelView view;
    private final CitadelCatalog catalog;
    private final Captions captions;

    private CitadelPicture(CitadelView view, CitadelCatalog catalog, Translation words) {
        this.view = view;
        this.catalog = catalog;
        captions = new Captions(view, catalog, words);
    }

    public static BufferedImage of(CitadelView view, CitadelCatalog catalog, Translation words) {
        CitadelPicture picture = new CitadelPicture(view, catalog, words);
        picture.heading();
        picture.grid();
        picture.footing();
        return picture.canvas.image();
    }

    private void heading() {
        canvas.text(captions.headline(), Canvas.MARGIN, 56, Canvas.font(30, true), Canvas.INK);
        canvas.text(captions.hardCap(), Canvas.MARGIN, 84, Canvas.font(16, false), Canvas.INK);
        canvas.text(captions.site(), Canvas.MARGIN, 108, BODY, Canvas.FAINT_INK);
    }

    private void grid() {
        for (int x = 0; x < captions.columns(); x++) {
            canvas.centred(
                    String.valueOf(x), new Rectangle(LEFT + x * CELL, TOP - LINE, CELL, LINE), BODY, Canvas.FAINT_INK);
        }
        for (int y = 0; y < captions.rows(); y++) {
            canvas.centred(
                    String.valueOf(y), new Rectangle(LEFT - LINE, TOP + y * CELL, LINE, CELL), BODY, Canvas.FAINT_INK);
        }
        for (Link link : view.links()) {
            Rectangle from = box(link.from(), 1, 1, CELL / 2);
            Rectangle to = box(link.to(), 1, 1, CELL / 2);
            canvas.line(from.x, from.y, to.x, to.y, !link.cleared());
        }
        for (Spot spot : view.unrevealed()) {
            canvas.box(box(spot, 1, 1, 2), 8, FOG);
            canvas.centred("?", box(spot, 1, 1, 2), Canvas.font(18, false), Canvas.FAINT_INK);
        }
        view.plots()
                .forEach(plot -> canvas.box(
                        box(plot.at(), 1, 1, 2), 8, colour(plot.ground().terrain())));
        for (Building building : view.buildings()) {
            Rectangle box = box(building.corner(), building.width(), building.height(), 12);
            canvas.box(box, 12, BUILDING);
            canvas.centred(captions.symbol(building) + building.level(), box, LABEL, Color.WHITE);
        }
        for (CitadelView.Plot plot : view.plots()) {
            Rectangle corner = box(plot.at(), 1, 1, 4);
            String marks = captions.marks(plot);
            for (int i = 0; i < marks.length(); i++) {
                badge(marks.charAt(i), corner.x + 21 * i, corner.y);
            }
        }
    }

    private void badge(char mark, int x, int y) {
        Rectangle badge = new Rectangle(x, y, 20, 20);
        canvas.box(badge, 20, MARKS.getOrDefault(mark, Canvas.INK));
        canvas.centred(String.valueOf(mark), badge, Canvas.font(13, true), Color.WHITE);
    }

    private void footing() {
        int y = TOP + captions.rows() * CELL + 34;
        int x = Canvas.MARGIN;
        for (String terrain : captions.terrains()) {
            x = swatch(captions.named(terrain), colour(terrain), x, y);
        }
        if (!view.unrevealed().isEmpty()) {
            x = swatch(captions.words().say("unrevealed"), FOG, x, y);
        }
        badge('@', x, y - 15);
        canvas.text(captions.words().say("core"), x + 26, y, BODY, Canvas.INK);
        y += 6;
        for (List<String> some : Lists.partition(captions.buildingKey(), 4)) {
            y += LINE;
            canvas.text(String.join("     ", some), Canvas.MARGIN, y, BODY, Canvas.INK);
        }
        for (Map<String, String> section : captions.sections()) {
            int indent = section.keySet().stream()
                    .mapToInt(label -> Canvas.width(label, LABEL) + 14)
                    .max()
                    .orElse(0);
            y += section.isEmpty() ? 0 : LINE / 2;
            for (Map.Entry<String, String> line : section.entrySet()) {
                y += LINE;
                canvas.text(line.getKey(), Canvas.MARGIN, y, LABEL, Canvas.INK);
                canvas.text(line.getValue(), Canvas.MARGIN + indent, y, BODY, Canvas.INK);
            }
        }
    }

    private int swatch(String name, Color colour, int x, int baseline) {
        canvas.box(new Rectangle(x, baseline - 14, 18, 18), 4, colour);
        return canvas.text(name, x + 24, baseline, BODY, Canvas.INK) + 18;
    }

    /** A stored grid may have a terrain that the catalog has since dropped. */
    private Color colour(String terrain) {
        return Optional.ofNullable(catalog.terrains().get(terrain))
                .map(known -> new Color(Integer.parseInt(known.colour().replace("#", ""), 16)))
                .orElse(UNKNOWN_TERRAIN);
    }

    private static Rectangle box(Spot corner, int width, int height, int inset) {
        return new Rectangle(
                LEFT + corner.x() * CELL + inset,
                TOP + corner.y() * CELL + inset,
                width * CELL - 2 * inset,
                height * CELL - 2 * inset);
    }
}
