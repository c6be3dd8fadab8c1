package dev.landwright.citadel;

/** A way across the gap between two clusters of plots. Nothing is built beyond it until it is cleared. */
public record Link(Spot from, Spot to, long clearCost, boolean cleared) {
    Silhouette.Span span() {
        return new Silhouette.Span(from, to);
    }
}
