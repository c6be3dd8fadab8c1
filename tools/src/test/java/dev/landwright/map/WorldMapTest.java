package dev.landwright.map;

import static org.assertj.core.api.Assertions.assertThat;

import dev.landwright.WorldRequest;
import dev.landwright.engine.Engine;
import dev.landwright.location.Cell;
import dev.landwright.location.Location;
import dev.landwright.location.Point;
import dev.landwright.pack.LocationKind;
import dev.landwright.pack.catalog.Catalog;
import dev.landwright.pack.catalog.Family;
import dev.landwright.placement.Feature;
import dev.landwright.world.World;
import dev.landwright.world.assembly.GeneratedWorld;
import java.awt.Color;
import java.awt.geom.Point2D;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;

class WorldMapTest {
    private static final int PIXELS = 850;
    private static final int MARGIN = 18;
    private static final Engine ENGINE = Engine.builtIn();
    private static final Catalog CATALOG = ENGINE.pack().catalog();
    private static final GeneratedWorld GENERATION =
            ENGINE.generate(WorldRequest.defaults().withLocations(300));
    private static final World WORLD = GENERATION.world();
    private static final WorldMap BARE = WorldMap.of(WORLD, CATALOG).sized(PIXELS);
    private static final WorldMap FULL = BARE.over(GENERATION.terrain().orElseThrow());
    private static final Sheet SHEET = new Sheet(WORLD, CATALOG, PIXELS);

    private static Color colourAt(BufferedImage page, Point point) {
        Point2D at = SHEET.at(point);
        return new Color(
                page.getRGB(MARGIN + (int) at.getX(), (page.getHeight() - SHEET.height) / 2 + (int) at.getY()));
    }

    private static byte[] png(WorldMap map) throws IOException {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        map.writePng(out);
        return out.toByteArray();
    }

    @Test
    void waterIsBlueAndLandIsNotWithOrWithoutTerrain() {
        for (BufferedImage page : List.of(FULL.draw(), BARE.draw())) {
            long wrong = WORLD.locations().stream()
                    .filter(location -> {
                        Color colour = colourAt(page, location.cell().centroid());
                        return (colour.getBlue() > colour.getRed() + 20)
                                == location.kind().isLand();
                    })
                    .count();
            assertThat(wrong)
                    .as("centres hidden by a river, a symbol or a name")
                    .isLessThan(WORLD.locations().size() / 8);
        }
    }

    @Test
    void aFeatureThatStandsAloneShowsItsFamilysColour() {
        BufferedImage page = BARE.draw();
        List<Feature> alone = WORLD.features().stream()
                .filter(feature -> WORLD.features().stream()
                                .filter(other -> other.locationId().equals(feature.locationId()))
                                .count()
                        == 1)
                .toList();
        assertThat(alone)
                .filteredOn(feature -> colourAt(page, feature.point())
                        .equals(Color.decode(
                                CATALOG.families().get(feature.family()).colour())))
                .hasSizeGreaterThan(alone.size() * 2 / 3);
    }

    @Test
    void aHighlightTintsItsLocation() {
        Cell open = WORLD.locations().stream()
                .map(Location::cell)
                .filter(cell -> cell.kind() == LocationKind.WATER_OPEN)
                .findFirst()
                .orElseThrow();
        Color colour = colourAt(
                BARE.highlighting("Changed", Color.RED, List.of(open.id(), "gone"))
                        .draw(),
                open.centroid());
        assertThat(colour.getRed()).isGreaterThan(colour.getBlue());
    }

    @Test
    void theSampleTableMakesAValidWorldThatCanBeDrawn() {
        World vale = ENGINE.generate(ENGINE.open(Path.of("../content/worlds/vale.csv")))
                .world();
        assertThat(ENGINE.validate(vale)).isEmpty();
        assertThat(WorldMap.of(vale, CATALOG).sized(PIXELS).draw().getWidth()).isGreaterThan(PIXELS);
    }

    @Test
    void theSameWorldGivesTheSamePng() throws IOException {
        byte[] first = png(FULL);
        assertThat(png(FULL)).isEqualTo(first);
        assertThat(ImageIO.read(new ByteArrayInputStream(first)).getWidth()).isGreaterThan(SHEET.width);
    }

    @Test
    void everySymbolHasAShapeOfItsOwn() {
        Family model = CATALOG.families().values().iterator().next();
        assertThat(Stream.of(Family.Symbol.values()).map(symbol -> {
                    BufferedImage image = new BufferedImage(24, 24, BufferedImage.TYPE_INT_RGB);
                    Symbols.draw(
                            Ink.on(image),
                            new Family("", model.position(), "", "", 0, List.of(), symbol, "#808080"),
                            12,
                            12,
                            8);
                    return Arrays.toString(image.getRGB(0, 0, 24, 24, null, 0, 24));
                }))
                .doesNotHaveDuplicates();
    }

    @Test
    void withNoFontsThePageIsStillDrawn() {
        Lettering none = new Lettering(null);
        CellRaster cells = new CellRaster(SHEET);
        BufferedImage map = Backdrop.paint(SHEET, cells, null);
        new Labels(SHEET, cells, none, new Markers(SHEET)).draw(Ink.on(map));
        BufferedImage page = new Margins(SHEET, none, new Legend(SHEET, none, List.of())).around(map, "Title");
        assertThat(page.getWidth()).isEqualTo(BARE.draw().getWidth());
    }

    @Test
    void theScaleBarHasARoundLength() {
        assertThat(Margins.roundLength(237_000)).isEqualTo(200_000);
        assertThat(Margins.roundLength(990)).isEqualTo(400);
    }
}
