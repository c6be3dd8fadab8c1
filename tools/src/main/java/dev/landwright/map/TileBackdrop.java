package dev.landwright.map;

import dev.landwright.location.Location;
import dev.landwright.location.assembly.TileGrid;
import dev.landwright.pack.catalog.MapStyle;
import dev.landwright.terrain.derive.Terrain;
import java.awt.Color;
import java.awt.geom.Point2D;
import java.awt.image.BufferedImage;
import java.awt.image.DataBufferInt;
import org.jspecify.annotations.Nullable;

/** Paints tiles as a board: each in the one colour of its class, with a seam around it and a little relief on land. */
final class TileBackdrop {
    private static final float SINE_OF_SIXTY = (float) Math.sqrt(0.75);
    private static final float FEWEST_PIXELS_FOR_SEAMS = 5;

    private final Sheet sheet;
    private final boolean hex;
    private final float halfPitch;
    private final float seam;
    private final int[] colours;
    private final int[] hatches;
    private final boolean[] land;
    private final float[] east;
    private final float[] south;

    private TileBackdrop(Sheet sheet, TileGrid grid) {
        this.sheet = sheet;
        hex = grid.sides() == 6;
        halfPitch = (float) (grid.pitchMetres() * sheet.pixelsPerMetre / 2);
        seam = 2 * halfPitch < FEWEST_PIXELS_FOR_SEAMS ? 0 : 0.8f + halfPitch / 30;
        colours = new int[sheet.topology.size()];
        land = new boolean[colours.length];
        east = new float[colours.length];
        south = new float[colours.length];
        for (int cell = 0; cell < colours.length; cell++) {
            Location location = sheet.locations().get(cell);
            Point2D centre = sheet.at(location.cell().centroid());
            colours[cell] = Backdrop.colourOf(sheet.catalog, location);
            land[cell] = sheet.isLand(cell);
            east[cell] = (float) centre.getX();
            south[cell] = (float) centre.getY();
        }
        hatches = colours.clone();
        sheet.stains().forEach(this::stain);
    }

    static BufferedImage paint(Sheet sheet, TileGrid grid, CellRaster cells, @Nullable Terrain terrain) {
        SmoothGrid light =
                terrain == null ? ReliefShading.sketched(sheet, cells).light() : ReliefShading.lightOf(sheet, terrain);
        return new TileBackdrop(sheet, grid).paint(cells, light);
    }

    private void stain(MapStyle.Stain stain) {
        double[] strengths = sheet.strengths(stain);
        int colour = Color.decode(stain.colour()).getRGB();
        for (int cell = 0; cell < colours.length; cell++) {
            float strength = (float) strengths[cell] * (land[cell] ? 1 : 0.25f);
            colours[cell] = Ink.mix(colours[cell], colour, 0.35f * strength);
            hatches[cell] = Ink.mix(hatches[cell], colour, 0.35f * strength + Math.min(0.4f, 1.5f * strength));
        }
    }

    private BufferedImage paint(CellRaster cells, SmoothGrid light) {
        BufferedImage image = new BufferedImage(sheet.width, sheet.height, BufferedImage.TYPE_INT_RGB);
        int[] pixels = ((DataBufferInt) image.getRaster().getDataBuffer()).getData();
        SmoothGrid.Scan lit = light.scan(sheet.width, sheet.height);
        for (int y = 0; y < sheet.height; y++) {
            lit.moveTo(y);
            paintRow(y, cells, lit, pixels);
        }
        return image;
    }

    private void paintRow(int y, CellRaster cells, SmoothGrid.Scan light, int[] pixels) {
        int hatchSpacing = sheet.hatchSpacing();
        for (int x = 0; x < sheet.width; x++) {
            int cell = cells.at(x, y);
            int colour = Backdrop.UNKNOWN;
            if (cell != CellRaster.NO_CELL) {
                colour = hatches[cell] != colours[cell] && (x + y) % hatchSpacing == 0 ? hatches[cell] : colours[cell];
                if (land[cell]) {
                    float lit = light.at(x);
                    colour = lit > 0
                            ? Ink.mix(colour, Backdrop.SUNLIT, 0.22f * lit)
                            : Ink.mix(colour, Backdrop.SHADOW, -0.26f * lit);
                }
                float inSeam = seam - toSide(cell, x, y);
                if (inSeam > 0 && seam > 0) {
                    colour = Ink.mix(colour, Backdrop.SHADOW, Math.min(1, inSeam) * (land[cell] ? 0.24f : 0.13f));
                }
            }
            pixels[y * sheet.width + x] = colour;
        }
    }

    /** In pixels. Working it out is many times cheaper than stroking every side. */
    private float toSide(int cell, int x, int y) {
        float across = Math.abs(x + 0.5f - east[cell]);
        float down = Math.abs(y + 0.5f - south[cell]);
        across = 2 * across > sheet.width ? Math.abs(sheet.width - across) : across;
        float slanting = hex ? across / 2 + SINE_OF_SIXTY * down : down;
        return halfPitch - (across > slanting ? across : slanting);
    }
}
