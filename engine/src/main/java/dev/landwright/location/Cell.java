package dev.landwright.location;

import dev.landwright.pack.LocationKind;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A Location's identity and shape: all of it that no pack fact or rule decides.
 *
 * @param polygon its pieces; several only where a supplied id covers ground that does not touch
 * @param centroid the centre of mass or, where that falls outside, a point within
 * @param handClass the class that an author gave it, in place of all that rules would; else empty
 * @param tile null unless the world is a grid
 */
public record Cell(
        String id,
        String name,
        LocationKind kind,
        String provinceId,
        String areaId,
        String regionId,
        List<Outline> polygon,
        Point centroid,
        double areaSquareMetres,
        List<Border> borders,
        String handClass,
        @Nullable Tile tile) {
    public Cell(
            String id,
            String name,
            LocationKind kind,
            String provinceId,
            String areaId,
            String regionId,
            List<Outline> polygon,
            Point centroid,
            double areaSquareMetres,
            List<Border> borders) {
        this(id, name, kind, provinceId, areaId, regionId, polygon, centroid, areaSquareMetres, borders, "", null);
    }

    /** The same ground under another name and hand-set class. */
    public Cell called(String otherName, String otherClass) {
        return new Cell(
                id,
                otherName,
                kind,
                provinceId,
                areaId,
                regionId,
                polygon,
                centroid,
                areaSquareMetres,
                borders,
                otherClass,
                tile);
    }

    public Cell {
        polygon = List.copyOf(polygon);
        borders = List.copyOf(borders);
    }
}
