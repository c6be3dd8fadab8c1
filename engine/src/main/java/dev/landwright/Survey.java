package dev.landwright;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.json.JsonMapper;
import com.fasterxml.jackson.databind.module.SimpleModule;
import com.fasterxml.jackson.databind.ser.std.ToStringSerializer;
import dev.landwright.expression.Formula;
import dev.landwright.json.JsonFormat;
import dev.landwright.location.Geography;
import dev.landwright.pack.Catalog;
import dev.landwright.pack.Pack;
import dev.landwright.terrain.Provenance;
import dev.landwright.terrain.Terrain;
import dev.landwright.world.Generation;
import dev.landwright.world.WorldAssembler;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A map that is cut into Locations and measured, which is the slow half of making a world and the half that no rule
 * bears on. Keep one to make the same world again under an edited pack. Immutable.
 */
public final class Survey {
    private static final JsonMapper WITHOUT_POSITIONS = JsonFormat.strict()
            .addModule(new SimpleModule().addSerializer(Formula.class, ToStringSerializer.instance))
            .build();

    private final Pack pack;
    private final long seed;
    private final Geography geography;
    private final Provenance provenance;
    private final @Nullable Terrain terrain;

    Survey(Pack pack, long seed, Geography geography, Provenance provenance, @Nullable Terrain terrain) {
        this.pack = pack;
        this.seed = seed;
        this.geography = geography;
        this.provenance = provenance;
        this.terrain = terrain;
    }

    /** Whether that pack would make the very same survey of the same request. */
    public boolean suits(Pack other) {
        return other.contentHash().equals(pack.contentHash())
                || basis(other.catalog()).equals(basis(pack.catalog()));
    }

    /** Finished Locations, which have no terrain, are checked against every fact. */
    private JsonNode basis(Catalog of) {
        return WITHOUT_POSITIONS.valueToTree(List.of(
                of.terrain(),
                of.scale(),
                of.names(),
                of.routes(),
                terrain == null ? of.facts() : of.routes().factsNeeded(of.facts())));
    }

    Generation assembledBy(WorldAssembler assembler) {
        return assembler.assemble(seed, geography, provenance, terrain);
    }
}
