package dev.landwright.location.cut;

import dev.landwright.location.Layout;
import dev.landwright.location.assembly.CellDraft;
import dev.landwright.location.assembly.RiverSide;
import java.util.List;

/** The shapes of a cut, and the map that they fill, which for tiles need not have the terrain's proportions. */
record Plots(double widthMetres, double heightMetres, Layout layout, List<CellDraft> drafts, List<RiverSide> rivers) {}
