package dev.landwright.location.assembly;

import dev.landwright.location.Cell;
import dev.landwright.location.Division;
import dev.landwright.location.Layout;
import dev.landwright.location.Seam;
import java.util.List;
import java.util.Map;

/**
 * A map cut into Locations, before any rule has run.
 *
 * @param measures by the name that the catalog uses, one value for each cell; a measure that the
 *     source cannot give is absent
 * @param suppliedFacts by fact, one value for each cell, which overrides the catalog; NaN where none was supplied
 * @param notes what was assumed, resized or mended, in sentences for the user
 * @param rivers those on the sides of tiles; irregular cells keep the terrain's
 */
public record Geography(
        double widthMetres,
        double heightMetres,
        Layout layout,
        List<Cell> cells,
        List<Division> provinces,
        List<Division> areas,
        List<Division> regions,
        Map<String, double[]> measures,
        Map<String, double[]> suppliedFacts,
        List<String> notes,
        List<RiverSide> rivers) {

    public Seam seam() {
        return layout.seam(widthMetres);
    }

    public Geography withRivers(List<RiverSide> sides) {
        return new Geography(
                widthMetres,
                heightMetres,
                layout,
                cells,
                provinces,
                areas,
                regions,
                measures,
                suppliedFacts,
                notes,
                sides);
    }
}
