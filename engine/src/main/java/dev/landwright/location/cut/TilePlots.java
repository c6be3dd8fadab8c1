package dev.landwright.location.cut;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.Maps;
import dev.landwright.location.Layout;
import dev.landwright.location.assembly.CellDraft;
import dev.landwright.location.assembly.RiverSide;
import dev.landwright.location.assembly.TileGrid;
import dev.landwright.pack.catalog.Scale;
import dev.landwright.terrain.Definition;
import dev.landwright.terrain.Level;
import dev.landwright.terrain.derive.Terrain;
import dev.landwright.wording.Numbers;
import dev.landwright.wording.Words;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Turns tiles into plots. Their shapes are the grid's, and only what lies along each side comes from the terrain. */
final class TilePlots {
    private static final int MOST_LISTED = 5;

    private final List<RiverSide> rivers;
    private final Terrain terrain;
    private final TileCut tiles;
    private final GroundSurvey survey;
    private final BitSet riverEdges = new BitSet();
    private final int[] neighbours;
    private final BorderGround[] borders;

    TilePlots(Terrain terrain, TileCut tiles, GroundSurvey survey) {
        this.terrain = terrain;
        this.tiles = tiles;
        this.survey = survey;
        survey.forgetShores();
        rivers = new TileRivers(terrain, tiles).sides(survey, riverEdges);
        int sides = tiles.grid.sides();
        neighbours = new int[tiles.cut.count() * sides];
        Arrays.setAll(neighbours, each -> tiles.beyond(each / sides, each % sides));
        borders = new BorderGround[tiles.edges()];
        Arrays.setAll(borders, edge -> new BorderGround(terrain));
        int width = terrain.grid().width();
        for (int texel = 0; texel < terrain.grid().size(); texel++) {
            boolean last = texel % width == width - 1;
            if (!last || tiles.grid.wraps()) {
                face(texel, last ? texel + 1 - width : texel + 1);
            }
            if (texel + width < terrain.grid().size()) {
                face(texel, texel + width);
            }
        }
    }

    private void face(int texel, int other) {
        int cell = tiles.cut.cellOf[texel];
        int beyond = tiles.cut.cellOf[other];
        if (cell != beyond && cell != Pieces.NONE && beyond != Pieces.NONE) {
            for (int side = 0, sides = tiles.grid.sides(); side < sides; side++) {
                if (neighbours[cell * sides + side] == beyond) {
                    borders[tiles.edge(cell, side)].add(texel, other);
                }
            }
        }
    }

    Plots plots(Scale scale, List<String> notes) {
        TileGrid grid = tiles.grid;
        tiles.noteStretch(terrain.grid(), notes);
        boolean replacesIds = terrain.ids().containsKey(Level.LOCATION) && !hasAnIdForEachTile();
        List<CellDraft> plots = new ArrayList<>();
        for (int cell = 0; cell < tiles.cut.count(); cell++) {
            List<CellDraft.Edge> edges = new ArrayList<>();
            for (int side = 0; side < grid.sides(); side++) {
                int neighbour = neighbours[cell * grid.sides() + side];
                if (neighbour != Pieces.NONE) {
                    int edge = tiles.edge(cell, side);
                    edges.add(new CellDraft.Edge(
                            neighbour,
                            grid.sideMetres(),
                            grid.pitchMetres(),
                            borders[edge].slope(),
                            borders[edge].crossing(cell, neighbour, riverEdges.get(edge), tiles.cut, survey, scale)));
                }
            }
            edges.sort(Comparator.comparingInt(CellDraft.Edge::neighbour));
            int tile = tiles.tileOf(cell);
            plots.add(new CellDraft(
                    tiles.cut.ground(cell),
                    null,
                    replacesIds
                            ? Maps.filterKeys(tiles.cut.supplied(cell), level -> level != Level.LOCATION)
                            : tiles.cut.supplied(cell),
                    List.of(grid.outline(tile)),
                    grid.centre(tile),
                    grid.tileSquareMetres(),
                    edges,
                    grid.tile(tile)));
        }
        terrain.ids().forEach((level, texture) -> noteLost(level, texture.definitions(), plots, notes));
        return new Plots(
                grid.widthMetres(), grid.heightMetres(), new Layout(grid.tiles(), grid.wraps()), plots, rivers);
    }

    /** As an exported world of tiles has. */
    private boolean hasAnIdForEachTile() {
        int count = tiles.cut.count();
        return requireNonNull(terrain.ids().get(Level.LOCATION)).definitions().size() == count
                && IntStream.range(0, count)
                                .mapToObj(cell -> tiles.cut.supplied(cell).get(Level.LOCATION))
                                .filter(Objects::nonNull)
                                .distinct()
                                .count()
                        == count;
    }

    private static void noteLost(Level level, List<Definition> supplied, List<CellDraft> plots, List<String> notes) {
        if (level == Level.LOCATION && !plots.get(0).supplied().containsKey(level)) {
            notes.add("Tiles take the place of the map's own " + Numbers.count(supplied.size(), "Location") + ".");
            return;
        }
        Set<Definition> held =
                plots.stream().map(plot -> plot.supplied().get(level)).collect(Collectors.toSet());
        List<String> lost = supplied.stream()
                .filter(each -> !held.contains(each))
                .map(each -> each.name().isEmpty() ? each.id() : each.name())
                .toList();
        if (!lost.isEmpty()) {
            notes.add("No tile lies mostly in " + Numbers.count(lost.size(), "supplied " + level.title())
                    + ", which the world therefore lacks: " + Words.firstFew(lost, MOST_LISTED) + ".");
        }
    }
}
