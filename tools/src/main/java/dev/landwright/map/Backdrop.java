package dev.landwright.map;

import dev.landwright.location.Location;
import dev.landwright.pack.catalog.Catalog;
import dev.landwright.pack.catalog.ClassDefinition;
import dev.landwright.terrain.derive.Terrain;
import java.awt.Color;
import java.awt.image.BufferedImage;
import java.awt.image.DataBufferInt;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Paints all that lies under the lines: class colours, relief, water, stains and the glow of zones. */
final class Backdrop {
    private static final int UNCLASSED = 0xc9c39a;
    private static final int SHALLOWS = Ink.SHALLOWS.getRGB();
    private static final int SURF = 0xe2f1ec;
    static final int SUNLIT = 0xfffbe6;
    static final int SHADOW = 0x2c2a40;
    private static final int SNOW = 0xf7f5f0;
    static final int UNKNOWN = 0xe4d9bd;
    private static final float SNOW_FROM = 1500;
    private static final float SNOW_RISE = 1800;
    private static final float FEWEST_PIXELS_FOR_BORDERS = 7;

    /** A grid and the row of it that is being painted. */
    private static final class Strip {
        final SmoothGrid grid;
        final float[] row;
        final int colour;

        Strip(SmoothGrid grid, int width, int colour) {
            this.grid = grid;
            this.colour = colour;
            row = new float[width];
        }
    }

    private final Sheet sheet;
    private final CellRaster cells;
    private final int[] colours;
    private final boolean[] land;
    private final List<Strip> strips = new ArrayList<>();
    private final Strip height;
    private final Strip light;
    private final Strip depth;
    private final Strip foreign;
    private final Strip shore;
    private final Strip zones;
    private final Strip[] stains;
    private final int hatchSpacing;

    private Backdrop(Sheet sheet, CellRaster cells, @Nullable Terrain terrain) {
        this.sheet = sheet;
        this.cells = cells;
        colours = sheet.locations().stream()
                .mapToInt(location -> colourOf(sheet.catalog, location))
                .toArray();
        land = new boolean[colours.length];
        double[] landShares = new double[colours.length];
        double[] zoneShares = new double[colours.length];
        for (int cell = 0; cell < colours.length; cell++) {
            land[cell] = sheet.isLand(cell);
            landShares[cell] = land[cell] ? 1 : 0;
            zoneShares[cell] = sheet.isInZone(sheet.topology.cell(cell)) ? 1 : 0;
        }
        ReliefShading relief =
                terrain == null ? ReliefShading.sketched(sheet, cells) : ReliefShading.of(sheet, cells, terrain);
        height = strip(relief.height(), SNOW);
        light = strip(relief.light(), SUNLIT);
        depth = strip(relief.depth(), Ink.DEEP_WATER.getRGB());
        foreign = strip(relief.foreign(), SHALLOWS);
        shore = strip(cells.spread(landShares), SURF);
        zones = strip(cells.spread(zoneShares), sheet.zoneColour().getRGB());
        stains = sheet.stains().stream()
                .map(stain -> strip(
                        cells.spread(sheet.strengths(stain)),
                        Color.decode(stain.colour()).getRGB()))
                .toArray(Strip[]::new);
        hatchSpacing = sheet.hatchSpacing();
    }

    static BufferedImage paint(Sheet sheet, CellRaster cells, @Nullable Terrain terrain) {
        Backdrop backdrop = new Backdrop(sheet, cells, terrain);
        BufferedImage image = new BufferedImage(sheet.width, sheet.height, BufferedImage.TYPE_INT_RGB);
        int[] pixels = ((DataBufferInt) image.getRaster().getDataBuffer()).getData();
        for (int y = 0; y < sheet.height; y++) {
            backdrop.paintRow(y, pixels);
        }
        return image;
    }

    static int colourOf(Catalog catalog, Location location) {
        ClassDefinition shown = catalog.classes().get(location.derivedClass());
        return shown != null
                ? Color.decode(shown.colour()).getRGB()
                : location.kind().isLand() ? UNCLASSED : SHALLOWS;
    }

    private Strip strip(SmoothGrid grid, int colour) {
        Strip strip = new Strip(grid, sheet.width, colour);
        strips.add(strip);
        return strip;
    }

    private void paintRow(int y, int[] pixels) {
        for (Strip strip : strips) {
            strip.grid.read(y, sheet.height, strip.row);
        }
        for (int x = 0; x < sheet.width; x++) {
            int cell = cells.at(x, y);
            pixels[y * sheet.width + x] = cell == CellRaster.NO_CELL ? UNKNOWN : pixel(x, y, cell);
        }
    }

    private int pixel(int x, int y, int cell) {
        int colour = land[cell] ? land(x, colours[cell]) : water(x, colours[cell]);
        if (foreign.row[x] > 0.35f) {
            int other = land[cell] ? Ink.mix(SHALLOWS, depth.colour, 0.35f) : UNCLASSED;
            float shoreline = Math.max(0, 0.6f - 3 * Math.abs(foreign.row[x] - 0.5f));
            colour = Ink.mix(
                    Ink.mix(colour, other, Math.min(1, (foreign.row[x] - 0.35f) * 5)), Ink.SHORE.getRGB(), shoreline);
        }
        for (Strip stain : stains) {
            float strength = stain.row[x];
            if (strength > 0.01f) {
                float hatch = (x + y) % hatchSpacing == 0 ? Math.min(0.4f, 1.5f * strength) : 0;
                colour = Ink.mix(colour, stain.colour, (0.42f * strength + hatch) * (land[cell] ? 1 : 0.25f));
            }
        }
        boolean border = (x > 0 && cells.at(x - 1, y) != cell) || (y > 0 && cells.at(x, y - 1) != cell);
        if (border && sheet.cellPixels >= FEWEST_PIXELS_FOR_BORDERS) {
            colour = land[cell] ? Ink.mix(colour, SHADOW, 0.13f) : Ink.mix(colour, SURF, 0.08f);
        }
        return colour;
    }

    private int land(int x, int classColour) {
        float snow = Math.max(0, Math.min(0.85f, (height.row[x] - SNOW_FROM) / SNOW_RISE));
        int colour = Ink.mix(Ink.mix(classColour, Ink.PAPER.getRGB(), 0.08f), height.colour, snow);
        float inZone = zones.row[x];
        if (inZone > 0.01f) {
            colour = Ink.mix(colour, zones.colour, 0.06f * inZone + 1.9f * inZone * (1 - inZone));
        }
        float lit = light.row[x];
        return lit > 0 ? Ink.mix(colour, light.colour, 0.55f * lit) : Ink.mix(colour, SHADOW, -0.62f * lit);
    }

    private int water(int x, int classColour) {
        int colour = Ink.mix(SHALLOWS, depth.colour, Math.min(1, 1.1f * depth.row[x]));
        return Ink.mix(Ink.mix(colour, classColour, 0.12f), shore.colour, Math.min(0.3f, 0.6f * shore.row[x]));
    }
}
