package dev.landwright.world;

import dev.landwright.placement.Ledger;
import dev.landwright.terrain.Terrain;
import java.util.Optional;

/**
 * A world, with what was known while it was made and is not stored in it.
 *
 * @param terrain empty where the Locations came finished
 */
public record Generation(World world, Optional<Terrain> terrain, Ledger ledger) {}
