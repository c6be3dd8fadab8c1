package dev.landwright.citadel;

import dev.landwright.citadel.layout.Silhouette;
import java.util.List;

/** A way across the gap between two clusters of plots. Nothing is built beyond it until it is cleared. */
public record Link(Spot from, Spot to, long clearCost, boolean cleared) {
    /** The empty cells that it crosses. */
    public List<Spot> gap() {
        return new Silhouette.Span(from, to).gap();
    }
}
