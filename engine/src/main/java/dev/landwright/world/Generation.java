package dev.landwright.world;

/** A world that has just been made. The tools also find in it how each decision fell. */
public interface Generation {

    World world();
}
