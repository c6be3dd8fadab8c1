package dev.landwright.location.cut;

import dev.landwright.location.Cutter;
import dev.landwright.pack.catalog.Scale;
import dev.landwright.terrain.Level;
import dev.landwright.terrain.derive.Terrain;
import java.util.List;
import java.util.OptionalInt;

/** Terrain as a cutter sees it. */
record TerrainSheet(Terrain terrain, Scale scale, long seed, OptionalInt locations, List<String> notes)
        implements Cutter.Sheet {
    Cut cutBy(Cutter cutter) {
        Cutter.Cells cells = terrain.ids().containsKey(Level.LOCATION) ? irregularCells() : cutter.cut(this);
        return cells instanceof Cut own ? own : Cut.of(cells, width(), new Compartments(terrain));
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
