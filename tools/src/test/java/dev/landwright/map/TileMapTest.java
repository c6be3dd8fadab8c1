package dev.landwright.map;

import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;

import dev.landwright.WorldRequest;
import dev.landwright.engine.Engine;
import dev.landwright.location.Location;
import dev.landwright.location.Point;
import dev.landwright.pack.Tiles;
import dev.landwright.pack.catalog.Catalog;
import dev.landwright.pack.load.PackSources;
import dev.landwright.world.World;
import java.awt.geom.Point2D;
import java.awt.image.BufferedImage;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class TileMapTest {
    private static final Engine ENGINE = Engine.builtIn();
    private static final Catalog CATALOG = ENGINE.pack().catalog();
    private static final WorldRequest PLANET = WorldRequest.defaults().withWrap(true);
    private static final World HEXES =
            ENGINE.generate(PLANET.withTiles(Tiles.of("hex:30x20"))).world();
    private static final Sheet SHEET = new Sheet(HEXES, CATALOG, 850);

    private static int colourAt(BufferedImage map, Point point) {
        Point2D at = SHEET.at(HEXES.seam().home(point));
        return map.getRGB((int) at.getX(), (int) at.getY()) & 0xffffff;
    }

    @Test
    void waterHasTheColourOfItsClassAndRiversLieOnTheSides() {
        BufferedImage map = TileBackdrop.paint(SHEET, requireNonNull(SHEET.grid), new CellRaster(SHEET), null);
        WayLines.drawRivers(Ink.on(map), SHEET);

        List<Location> water =
                HEXES.locations().stream().filter(each -> !each.kind().isLand()).toList();
        assertThat(water)
                .as("water that no stain reaches")
                .filteredOn(
                        each -> colourAt(map, each.cell().centroid()) == (Backdrop.colourOf(CATALOG, each) & 0xffffff))
                .hasSizeGreaterThan(water.size() / 2);
        assertThat(HEXES.rivers().stream().flatMap(river -> river.points().stream()))
                .isNotEmpty()
                .allMatch(corner -> colourAt(map, corner) == (Ink.RIVER.getRGB() & 0xffffff));
    }

    @Test
    void everyStartIsMarkedAndItsShareOutlined() {
        Engine hexlands = Engine.load(PackSources.read(Path.of("../examples/hexlands")));
        World world = hexlands.generate(
                        WorldRequest.defaults().withTiles(Tiles.of("hex:48x30")).withStarts(3))
                .world();
        Sheet sheet = new Sheet(world, hexlands.pack().catalog(), 1700);
        BufferedImage marks = new BufferedImage(sheet.width, sheet.height, BufferedImage.TYPE_INT_RGB);
        BufferedImage lines = new BufferedImage(sheet.width, sheet.height, BufferedImage.TYPE_INT_RGB);
        Markers markers = new Markers(sheet);
        markers.draw(Ink.on(marks));
        BorderLines.draw(Ink.on(lines), sheet);

        assertThat(world.starts()).hasSize(3).allSatisfy(start -> {
            Point2D at = sheet.at(sheet.cell(start.locationId()).centroid());
            assertThat(marks.getRGB((int) at.getX(), (int) (at.getY() - markers.startRadius())))
                    .isEqualTo(Symbols.START.getRGB());
            assertThat(start.share().stream()
                            .flatMap(id -> sheet.cell(id).polygon().get(0).rings().get(0).stream())
                            .map(world.seam()::home)
                            .map(sheet::at))
                    .anyMatch(corner -> corner.getY() < sheet.height
                            && lines.getRGB((int) corner.getX(), (int) corner.getY()) == Symbols.START.getRGB());
        });
    }

    @Test
    void whatReachesPastOneEdgeIsDrawnAtTheOther() {
        for (World world :
                List.of(HEXES, ENGINE.generate(PLANET.withLocations(200)).world())) {
            Sheet sheet = new Sheet(world, CATALOG, 850);
            CellRaster cells = new CellRaster(sheet);
            int[] rows = IntStream.range(20, sheet.height - 20).toArray();

            assertThat(IntStream.of(rows).map(y -> Math.min(cells.at(0, y), cells.at(sheet.width - 1, y))))
                    .doesNotContain(CellRaster.NO_CELL);
            assertThat(IntStream.of(rows).filter(y -> cells.at(0, y) == cells.at(sheet.width - 1, y)))
                    .hasSizeGreaterThan(rows.length * 3 / 4);
        }
    }
}
