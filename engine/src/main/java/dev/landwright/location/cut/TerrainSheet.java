package dev.landwright.location.cut;

import dev.landwright.location.Cutter;
import dev.landwright.pack.Tiles;
import dev.landwright.pack.catalog.Scale;
import dev.landwright.problem.ProblemException;
import dev.landwright.terrain.Level;
import dev.landwright.terrain.derive.Terrain;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;

/** Terrain as a cutter sees it. */
record TerrainSheet(
        Terrain terrain,
        Scale scale,
        long seed,
        OptionalInt locations,
        @Nullable Tiles asked,
        List<String> notes) implements Cutter.Sheet {
    /** A {@link TileCut} or a {@link Cut}. */
    Cutter.Cells cutBy(Cutter cutter) {
        Cutter.Cells cells =
                tiles().isEmpty() && terrain.ids().containsKey(Level.LOCATION) ? irregularCells() : cutter.cut(this);
        if (tiles().isPresent()
                && !(cells instanceof TileCut tiled && tiled.grid.tiles().equals(asked))) {
            throw new ProblemException(
                    "The tiles " + asked + " were asked for, but the bound Cutter cut something else."
                            + " Have it return sheet.usualCells() when sheet.tiles() is present, or ask for no tiles.");
        }
        return cells instanceof Cut || cells instanceof TileCut
                ? cells
                : Cut.of(cells, width(), new Compartments(terrain));
    }

    @Override
    public Optional<Tiles> tiles() {
        return Optional.ofNullable(asked);
    }

    @Override
    public Cutter.Cells tileCells(Tiles grid) {
        return new TileCut(terrain, grid);
    }

    @Override
    public int width() {
        return terrain.grid().width();
    }

    @Override
    public int height() {
        return terrain.grid().height();
    }

    @Override
    public boolean wraps() {
        return terrain.grid().wraps();
    }

    @Override
    public double texelMetres() {
        return terrain.grid().texelMetres();
    }

    @Override
    public boolean isLand(int x, int y) {
        return terrain.ground().isLand(y * width() + x);
    }

    @Override
    public double elevation(int x, int y) {
        return terrain.elevation().at(x, y);
    }

    @Override
    public Cutter.Cells irregularCells() {
        return new IrregularCut(terrain, new Compartments(terrain)).cut(scale, seed, locations, notes);
    }
}
