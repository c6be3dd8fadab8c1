package dev.landwright.map;

import dev.landwright.expression.Formula;
import dev.landwright.expression.MathFunction;
import dev.landwright.language.text.Translation;
import dev.landwright.location.Cell;
import dev.landwright.location.Location;
import dev.landwright.location.Outline;
import dev.landwright.location.Point;
import dev.landwright.location.Seam;
import dev.landwright.location.assembly.TileGrid;
import dev.landwright.location.derive.FactDerivation;
import dev.landwright.location.graph.Topology;
import dev.landwright.noise.hash.HashNoise;
import dev.landwright.pack.Tiles;
import dev.landwright.pack.catalog.Catalog;
import dev.landwright.pack.catalog.MapStyle;
import dev.landwright.placement.story.Shares;
import dev.landwright.world.World;
import java.awt.Color;
import java.awt.geom.AffineTransform;
import java.awt.geom.Path2D;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** A world and how it lies on the page. */
final class Sheet {
    static final int USUAL_PIXELS = 1700;

    private static final int TILE_PIXELS = 18;

    /** A tall or square world gets fewer pixels than a wide one, to keep the picture's size in bounds. */
    private static final double SQUAREST = 0.72;

    final World world;
    final Catalog catalog;
    final Translation words;
    final Topology topology;
    final Seam seam;

    /** Null where the Locations are irregular. */
    final @Nullable TileGrid grid;

    final int width;
    final int height;
    final double pixelsPerMetre;

    /** 1 on a map of the usual size; lettering and lines grow with it. */
    final double unit;

    /** The width in pixels of a typical Location. */
    final double cellPixels;

    private final Set<String> zoneProvinces;

    Sheet(World world, Catalog catalog, int pixels) {
        this(world, catalog, pixels, Translation.NONE);
    }

    Sheet(World world, Catalog catalog, int pixels, Translation words) {
        this.words = words;
        this.world = world;
        this.catalog = catalog;
        topology = Shares.topologyOf(world.locations(), world.starts());
        seam = world.seam();
        grid = TileGrid.of(world.layout(), world.widthMetres(), world.heightMetres())
                .orElse(null);
        double longer = Math.max(world.widthMetres(), world.heightMetres());
        double aspect = Math.min(world.widthMetres(), world.heightMetres()) / longer;
        pixelsPerMetre = pixels / longer * Math.min(1, Math.sqrt(SQUAREST / aspect));
        width = (int) Math.max(1, Math.round(world.widthMetres() * pixelsPerMetre));
        height = (int) Math.max(1, Math.round(world.heightMetres() * pixelsPerMetre));
        unit = (double) pixels / USUAL_PIXELS;
        double[] areas = world.locations().stream()
                .mapToDouble(location -> location.cell().areaSquareMetres())
                .sorted()
                .toArray();
        cellPixels = areas.length == 0 ? pixels : Math.sqrt(areas[areas.length / 2]) * pixelsPerMetre;
        zoneProvinces = world.zones().stream()
                .flatMap(zone -> zone.provinceIds().stream())
                .collect(Collectors.toSet());
    }

    /** The usual size, or more where tiles would be too small for their symbols. */
    static int pixelsFor(World world) {
        Tiles tiles = world.layout().tiles();
        int needed = tiles == null ? 0 : TILE_PIXELS * Math.max(tiles.columns(), tiles.rows());
        return Math.max(USUAL_PIXELS, Math.min(2 * USUAL_PIXELS, needed));
    }

    int hatchSpacing() {
        return (int) Math.max(4, Math.round(6 * unit));
    }

    /** The path and, on a wrapped world, a copy on the far side of what reaches past an edge or close to it. */
    Path2D around(Path2D path) {
        if (!world.layout().wraps()) {
            return path;
        }
        Rectangle2D bounds = path.getBounds2D();
        Path2D all = new Path2D.Float(path);
        for (double shift : shifts(bounds.getMinX() - cellPixels, bounds.getMaxX() + cellPixels)) {
            if (shift != 0) {
                all.append(path.getPathIterator(AffineTransform.getTranslateInstance(shift, 0)), false);
            }
        }
        return all;
    }

    /** The pixels east by which to move what lies between those columns, once for each, to show all of it. */
    List<Double> shifts(double left, double right) {
        return seam.shifts().stream()
                .map(metres -> metres * pixelsPerMetre)
                .filter(shift -> right + shift >= 0 && left + shift <= width)
                .toList();
    }

    List<Location> locations() {
        return world.locations();
    }

    /** What the widths of lines are multiplied by: they thin where Locations are small. */
    double fineness() {
        return MathFunction.clamp(Math.sqrt(cellPixels * unit / 24), 0.35 * unit, 1.6 * unit);
    }

    Cell cell(String id) {
        return topology.cell(topology.indexOf(id));
    }

    /** False for {@link CellRaster#NO_CELL}. */
    boolean isLand(int cell) {
        return cell != CellRaster.NO_CELL && topology.cell(cell).kind().isLand();
    }

    boolean isInZone(Cell cell) {
        return zoneProvinces.contains(cell.provinceId());
    }

    Color zoneColour() {
        return Color.decode(catalog.map().zoneColour());
    }

    Collection<MapStyle.Stain> stains() {
        return new TreeMap<>(catalog.map().stains()).values();
    }

    /** From 0 to 1 at each Location. */
    double[] strengths(MapStyle.Stain stain) {
        return Arrays.stream(evaluate(stain.strength()))
                .map(value -> MathFunction.clamp(value, 0, 1))
                .toArray();
    }

    /** A checked formula at each Location. */
    double[] evaluate(Formula formula) {
        return FactDerivation.evaluate(formula, catalog, new HashNoise(), world.seed(), locations(), topology);
    }

    Point2D at(Point point) {
        return new Point2D.Double(point.x() * pixelsPerMetre, point.y() * pixelsPerMetre);
    }

    Path2D shape(Cell cell) {
        Path2D shape = new Path2D.Float(Path2D.WIND_EVEN_ODD);
        for (Outline outline : cell.polygon()) {
            for (List<Point> ring : outline.rings()) {
                for (int i = 0; i < ring.size(); i++) {
                    extend(shape, ring.get(i), i == 0);
                }
            }
        }
        return around(shape);
    }

    void extend(Path2D path, Point point, boolean starts) {
        if (starts) {
            path.moveTo(point.x() * pixelsPerMetre, point.y() * pixelsPerMetre);
        } else {
            path.lineTo(point.x() * pixelsPerMetre, point.y() * pixelsPerMetre);
        }
    }
}
