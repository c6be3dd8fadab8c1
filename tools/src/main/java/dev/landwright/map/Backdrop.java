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
    private static final int DEEPS = Ink.DEEP_WATER.getRGB();
    private static final int SURF = 0xe2f1ec;
    static final int SUNLIT = 0xfffbe6;
    static final int SHADOW = 0x2c2a40;
    private static final int SNOW = 0xf7f5f0;
    static final int UNKNOWN = 0xe4d9bd;
    private static final float SNOW_FROM = 1500;
    private static final float SNOW_RISE = 1800;
    private static final float FEWEST_PIXELS_FOR_BORDERS = 7;

    private record Stain(SmoothGrid.Scan strength, int colour) {}

    private final Sheet sheet;
    private final CellRaster cells;
    private final int[] colours;
    private final boolean[] land;
    private final List<SmoothGrid.Scan> scans = new ArrayList<>();
    private final SmoothGrid.Scan height;
    private final SmoothGrid.Scan light;
    private final SmoothGrid.Scan depth;
    private final SmoothGrid.Scan foreign;
    private final SmoothGrid.Scan shore;
    private final SmoothGrid.Scan zones;
    private final Stain[] stains;
    private final int zoneColour;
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
            colours[cell] = land[cell] ? Ink.mix(colours[cell], Ink.PAPER.getRGB(), 0.08f) : colours[cell];
            landShares[cell] = land[cell] ? 1 : 0;
            zoneShares[cell] = sheet.isInZone(sheet.topology.cell(cell)) ? 1 : 0;
        }
        ReliefShading relief =
                terrain == null ? ReliefShading.sketched(sheet, cells) : ReliefShading.of(sheet, cells, terrain);
        height = scan(relief.height());
        light = scan(relief.light());
        depth = scan(relief.depth());
        foreign = scan(relief.foreign());
        shore = scan(cells.spread(landShares));
        zones = scan(cells.spread(zoneShares));
        stains = sheet.stains().stream()
                .map(stain -> new Stain(
                        scan(cells.spread(sheet.strengths(stain))),
                        Color.decode(stain.colour()).getRGB()))
                .toArray(Stain[]::new);
        zoneColour = sheet.zoneColour().getRGB();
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

    private SmoothGrid.Scan scan(SmoothGrid grid) {
        SmoothGrid.Scan scan = grid.scan(sheet.width, sheet.height);
        scans.add(scan);
        return scan;
    }

    private void paintRow(int y, int[] pixels) {
        scans.forEach(scan -> scan.moveTo(y));
        boolean bordered = sheet.cellPixels >= FEWEST_PIXELS_FOR_BORDERS;
        int west = cells.at(0, y);
        for (int x = 0; x < sheet.width; x++) {
            int cell = cells.at(x, y);
            int colour = cell == CellRaster.NO_CELL ? UNKNOWN : pixel(x, y, cell);
            if ((west != cell || (y > 0 && cells.at(x, y - 1) != cell)) && bordered && cell != CellRaster.NO_CELL) {
                colour = land[cell] ? Ink.mix(colour, SHADOW, 0.13f) : Ink.mix(colour, SURF, 0.08f);
            }
            pixels[y * sheet.width + x] = colour;
            west = cell;
        }
    }

    private int pixel(int x, int y, int cell) {
        int colour = land[cell] ? land(x, colours[cell]) : water(x, colours[cell]);
        float foreignness = foreign.at(x);
        if (foreignness > 0.35f) {
            int other = land[cell] ? Ink.mix(SHALLOWS, DEEPS, 0.35f) : UNCLASSED;
            float shoreline = Math.max(0, 0.6f - 3 * Math.abs(foreignness - 0.5f));
            colour = Ink.mix(
                    Ink.mix(colour, other, Math.min(1, (foreignness - 0.35f) * 5)), Ink.SHORE.getRGB(), shoreline);
        }
        for (Stain stain : stains) {
            float strength = stain.strength.at(x);
            if (strength > 0.01f) {
                float hatch = (x + y) % hatchSpacing == 0 ? Math.min(0.4f, 1.5f * strength) : 0;
                colour = Ink.mix(colour, stain.colour, (0.42f * strength + hatch) * (land[cell] ? 1 : 0.25f));
            }
        }
        return colour;
    }

    private int land(int x, int classColour) {
        float aboveSnow = height.at(x) - SNOW_FROM;
        int colour = aboveSnow > 0 ? Ink.mix(classColour, SNOW, Math.min(0.85f, aboveSnow / SNOW_RISE)) : classColour;
        float inZone = zones.at(x);
        if (inZone > 0.01f) {
            colour = Ink.mix(colour, zoneColour, 0.06f * inZone + 1.9f * inZone * (1 - inZone));
        }
        float lit = light.at(x);
        return lit > 0 ? Ink.mix(colour, SUNLIT, 0.55f * lit) : Ink.mix(colour, SHADOW, -0.62f * lit);
    }

    private int water(int x, int classColour) {
        float deep = 1.1f * depth.at(x);
        int colour = Ink.mix(Ink.mix(SHALLOWS, DEEPS, deep < 1 ? deep : 1), classColour, 0.12f);
        float nearShore = shore.at(x);
        return nearShore > 0 ? Ink.mix(colour, SURF, Math.min(0.3f, 0.6f * nearShore)) : colour;
    }
}
