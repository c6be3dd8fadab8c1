package dev.landwright.location;

import dev.landwright.pack.LocationKind;
import java.util.List;

/**
 * A Location's identity and shape: all of it that no pack fact or rule decides.
 *
 * @param polygon its pieces; several only where a supplied id covers ground that does not touch
 * @param centroid the centre of mass or, where that falls outside, a point within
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
        List<Border> borders) {
    public Cell {
        polygon = List.copyOf(polygon);
        borders = List.copyOf(borders);
    }
}
