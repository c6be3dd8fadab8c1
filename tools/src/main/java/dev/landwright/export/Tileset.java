package dev.landwright.export;

import com.google.common.collect.ImmutableMap;
import dev.landwright.files.AtomicFiles;
import dev.landwright.map.MapParts;
import dev.landwright.map.Png;
import dev.landwright.pack.catalog.Family;
import java.awt.image.BufferedImage;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** Pictures of one size on a sheet, with the file that tells Tiled what each stands for. */
record Tileset(String name, int tileWidth, int tileHeight, List<Entry> tiles) {

    private static final int COLUMNS = 8;
    private static final int MARKER_PIXELS = 64;
    private static final double RIM = 0.95;

    record Entry(String type, Map<String, Object> properties, BufferedImage picture) {}

    /** A tile of one colour for each class, with a darker rim. */
    static Tileset ofClasses(List<Chart.Swatch> classes, Paper paper) {
        List<Entry> tiles = new ArrayList<>();
        for (Chart.Swatch each : classes) {
            BufferedImage picture = new BufferedImage(paper.tileWidth, paper.tileHeight, BufferedImage.TYPE_INT_ARGB);
            for (int y = 0; y < paper.tileHeight; y++) {
                for (int x = 0; x < paper.tileWidth; x++) {
                    double east = Math.abs(2 * (x + 0.5) / paper.tileWidth - 1);
                    double south = Math.abs(2 * (y + 0.5) / paper.tileHeight - 1);
                    double out = Math.max(east, paper.hexes ? south + east / 2 : south);
                    int colour = out < RIM ? each.colour() : each.colour() - (each.colour() >> 3 & 0x1f1f1f);
                    picture.setRGB(x, y, out <= 1 ? 0xff000000 | colour : 0);
                }
            }
            tiles.add(new Entry(each.id(), ImmutableMap.of("classId", each.id(), "name", each.name()), picture));
        }
        return new Tileset("classes", paper.tileWidth, paper.tileHeight, tiles);
    }

    /** A ring, and then the symbol of each family. */
    static Tileset ofMarkers(List<Family> families) {
        List<Entry> tiles = new ArrayList<>(List.of(new Entry("", Map.of(), MapParts.marker(null, MARKER_PIXELS))));
        families.forEach(family ->
                tiles.add(new Entry("", Map.of("family", family.id()), MapParts.marker(family, MARKER_PIXELS))));
        return new Tileset("markers", MARKER_PIXELS, MARKER_PIXELS, tiles);
    }

    /** {@code centred} if an object that shows one of its tiles stands in that tile's middle. */
    Map<String, byte[]> files(boolean centred) {
        BufferedImage sheet =
                new BufferedImage(COLUMNS * tileWidth, span() / COLUMNS * tileHeight, BufferedImage.TYPE_INT_ARGB);
        Xml tileset = new Xml("tileset")
                .with("version", TiledExport.VERSION)
                .with("name", name)
                .with("tilewidth", tileWidth)
                .with("tileheight", tileHeight)
                .with("tilecount", span())
                .with("columns", COLUMNS)
                .with("objectalignment", centred ? "center" : "unspecified");
        tileset.child("image")
                .with("source", name + ".png")
                .with("width", sheet.getWidth())
                .with("height", sheet.getHeight());
        for (int id = 0; id < tiles.size(); id++) {
            Entry tile = tiles.get(id);
            sheet.getRaster()
                    .setRect(
                            id % COLUMNS * tileWidth,
                            id / COLUMNS * tileHeight,
                            tile.picture().getRaster());
            tileset.child("tile").with("id", id).with("type", tile.type()).properties(tile.properties());
        }
        return ImmutableMap.of(name + ".tsx", tileset.document(), name + ".png", png(sheet));
    }

    /** How many tile numbers it takes up in a map, with the blanks of its last row. */
    int span() {
        return ((tiles.size() - 1) / COLUMNS + 1) * COLUMNS;
    }

    static byte[] png(BufferedImage image) {
        return AtomicFiles.Content.bytesOf(out -> Png.write(image, Png.Subject.EXPORT, out));
    }
}
