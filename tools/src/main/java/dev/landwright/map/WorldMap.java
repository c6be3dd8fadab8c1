package dev.landwright.map;

import dev.landwright.language.TextKind;
import dev.landwright.language.text.Translation;
import dev.landwright.pack.catalog.Catalog;
import dev.landwright.terrain.derive.Terrain;
import dev.landwright.world.World;
import java.awt.Color;
import java.awt.Font;
import java.awt.Graphics2D;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * A world's wall map. Immutable: each option gives a new one.
 *
 * <pre>{@code
 * WorldMap.of(world, catalog).over(terrain).writePng(out);
 * }</pre>
 */
public record WorldMap(
        World world,
        Catalog catalog,
        @Nullable Terrain terrain,
        String title,
        int pixels,
        List<Highlight> highlights,
        Translation words) {
    private static final int SMALLEST = 400;
    private static final int LARGEST = 8000;

    /** Locations to pick out, with the line that the legend gives them. */
    public record Highlight(String legend, Color colour, Set<String> locationIds) {}

    public WorldMap {
        pixels = Math.max(SMALLEST, Math.min(LARGEST, pixels));
        highlights = List.copyOf(highlights);
    }

    public static WorldMap of(World world, Catalog catalog) {
        return new WorldMap(
                world, catalog, null, catalog.pack().name(), Sheet.pixelsFor(world), List.of(), Translation.NONE);
    }

    /** Adds true relief and depths. Without it, relief is sketched from the Locations' heights. */
    public WorldMap over(Terrain ground) {
        return new WorldMap(world, catalog, ground, title, pixels, highlights, words);
    }

    /** With its title, legend and names in that language. */
    public WorldMap in(Translation language) {
        return new WorldMap(world, catalog, terrain, title, pixels, highlights, language);
    }

    public WorldMap titled(String text) {
        return new WorldMap(world, catalog, terrain, text, pixels, highlights, words);
    }

    /** The longer side of the world, without margins and legend, from 400 to 8,000 pixels. */
    public WorldMap sized(int longSidePixels) {
        return new WorldMap(world, catalog, terrain, title, longSidePixels, highlights, words);
    }

    /** Outlines some Locations and lists them in the legend. Ids that the world lacks are passed over. */
    public WorldMap highlighting(String legend, Color colour, Collection<String> locationIds) {
        List<Highlight> more = new ArrayList<>(highlights);
        more.add(new Highlight(legend, colour, Set.copyOf(locationIds)));
        return new WorldMap(world, catalog, terrain, title, pixels, more, words);
    }

    /** False on a machine with no fonts, where maps are drawn without lettering. */
    public static boolean hasFonts() {
        return Lettering.load().serif() != null;
    }

    /** Loads the fonts and the rasteriser, which the first map would otherwise wait for. */
    public static void prepare() {
        Graphics2D canvas = Ink.on(new BufferedImage(16, 16, BufferedImage.TYPE_INT_RGB));
        Lettering lettering = Lettering.load();
        for (int style : new int[] {Font.PLAIN, Font.BOLD, Font.ITALIC}) {
            Lettering.haloed(canvas, lettering.outline("a", style, 12, 0.1), Ink.DARK, Ink.PAPER, 3);
        }
        canvas.dispose();
    }

    public BufferedImage draw() {
        Sheet sheet = new Sheet(world, catalog, pixels, words);
        CellRaster cells = new CellRaster(sheet);
        BufferedImage map = sheet.grid == null
                ? Backdrop.paint(sheet, cells, terrain)
                : TileBackdrop.paint(sheet, sheet.grid, cells, terrain);
        Graphics2D canvas = Ink.on(map);
        if (sheet.grid == null) {
            WayLines.drawRivers(canvas, sheet);
            BorderLines.draw(canvas, sheet);
        } else {
            // Here rivers and borders share the same sides, and a border must not hide a river.
            BorderLines.draw(canvas, sheet);
            WayLines.drawRivers(canvas, sheet);
        }
        WayLines.drawRoads(canvas, sheet);
        WholeLines.draw(canvas, sheet);
        highlights.forEach(highlight -> BorderLines.highlight(canvas, sheet, highlight));
        Lettering lettering = Lettering.load();
        Markers markers = new Markers(sheet);
        markers.draw(canvas);
        new Labels(sheet, cells, lettering, markers).draw(canvas);
        canvas.dispose();
        return new Margins(sheet, lettering, new Legend(sheet, lettering, highlights))
                .around(map, words.text(TextKind.MAP, title));
    }

    /** Leaves the stream open. */
    public void writePng(OutputStream out) throws IOException {
        Png.write(draw(), Png.Subject.MAP, out);
    }
}
