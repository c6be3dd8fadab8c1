package dev.landwright.world.assembly;

import dev.landwright.placement.select.Ledger;
import dev.landwright.placement.select.Placement;
import dev.landwright.terrain.derive.Terrain;
import dev.landwright.world.Generation;
import dev.landwright.world.World;
import java.util.Optional;

/**
 * A world, with what was known while it was made and is not stored in it.
 *
 * @param terrain empty where the Locations came finished
 */
public record GeneratedWorld(World world, Optional<Terrain> terrain, Placement placement) implements Generation {
    public Ledger ledger() {
        return placement.ledger();
    }
}
