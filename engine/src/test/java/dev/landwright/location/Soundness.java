package dev.landwright.location;

import static org.assertj.core.api.Assertions.assertThat;

import dev.landwright.location.assembly.Geography;
import dev.landwright.location.assembly.Shapes;
import dev.landwright.location.graph.DisjointSets;
import dev.landwright.location.graph.Topology;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.locationtech.jts.coverage.CoverageValidator;
import org.locationtech.jts.geom.Geometry;

/** What must hold of every geography, whatever it was made from. */
public final class Soundness {
    private Soundness() {}

    public static void assertSound(Geography geography) {
        List<Cell> cells = geography.cells();
        Topology topology = new Topology(cells);
        assertThat(cells).extracting(Cell::id).doesNotHaveDuplicates();
        for (Cell cell : cells) {
            Geometry shape = Shapes.geometryOf(cell);
            assertThat(shape.isValid()).as("%s is valid: %s", cell.id(), shape).isTrue();
            assertThat(shape.contains(Shapes.pointOf(cell.centroid())))
                    .as("%s holds its centroid", cell.id())
                    .isTrue();
            for (Border border : cell.borders()) {
                assertThat(topology.cell(topology.indexOf(border.neighbourId())).borders())
                        .contains(new Border(
                                cell.id(),
                                border.lengthMetres(),
                                border.routeDistanceMetres(),
                                border.edgeSlope(),
                                border.crossing()));
            }
        }
        assertConnected(topology, Cell::provinceId, geography.provinces());
        assertConnected(topology, Cell::areaId, geography.areas());
        assertConnected(topology, Cell::regionId, geography.regions());
    }

    /** No two polygons overlap, and those that touch do so along the very same points. */
    public static void assertTiles(Geography geography) {
        Geometry[] shapes = geography.cells().stream().map(Shapes::geometryOf).toArray(Geometry[]::new);
        assertThat(CoverageValidator.isValid(shapes)).isTrue();
    }

    private static void assertConnected(Topology topology, Function<Cell, String> parent, List<Division> divisions) {
        DisjointSets pieces = new DisjointSets(topology.size());
        for (int cell = 0; cell < topology.size(); cell++) {
            for (int neighbour : topology.neighbours(cell)) {
                if (parent.apply(topology.cell(cell)).equals(parent.apply(topology.cell(neighbour)))) {
                    pieces.join(cell, neighbour);
                }
            }
        }
        assertThat(IntStream.range(0, topology.size())
                        .filter(cell -> pieces.root(cell) == cell)
                        .mapToObj(cell -> parent.apply(topology.cell(cell))))
                .containsExactlyInAnyOrderElementsOf(
                        divisions.stream().map(Division::id).toList());
    }
}
