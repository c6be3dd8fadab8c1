package dev.landwright.location;

/** A Location's place in a grid. Both count from 0, from the north-west. */
public record Tile(int column, int row) {}
