package dev.landwright.engine;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.json.JsonMapper;
import com.fasterxml.jackson.databind.module.SimpleModule;
import com.fasterxml.jackson.databind.ser.std.ToStringSerializer;
import com.google.common.base.Suppliers;
import dev.landwright.Survey;
import dev.landwright.expression.Formula;
import dev.landwright.json.JsonFormat;
import dev.landwright.location.assembly.Geography;
import dev.landwright.pack.Pack;
import dev.landwright.pack.WorldPlan;
import dev.landwright.pack.catalog.Catalog;
import dev.landwright.pack.catalog.Routes;
import dev.landwright.pack.load.LoadedPack;
import dev.landwright.terrain.Provenance;
import dev.landwright.terrain.derive.Terrain;
import dev.landwright.world.PackStamp;
import dev.landwright.world.assembly.GeneratedWorld;
import dev.landwright.world.assembly.WorldAssembler;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A {@link Survey}, with the pack that it was made under. */
public final class SurveyedMap implements Survey {
    // Most surveys are never compared, and need not wait for Jackson to start.
    private static final Supplier<JsonMapper> WITHOUT_POSITIONS = Suppliers.memoize(() -> JsonFormat.strict()
            .addModule(new SimpleModule().addSerializer(Formula.class, ToStringSerializer.instance))
            .build());

    private final LoadedPack pack;
    private final long seed;
    private final @Nullable Integer starts;
    private final String map;
    private final Geography geography;
    private final Provenance provenance;
    private final @Nullable Terrain terrain;

    SurveyedMap(
            LoadedPack pack,
            long seed,
            @Nullable Integer starts,
            String map,
            Geography geography,
            Provenance provenance,
            @Nullable Terrain terrain) {
        this.pack = pack;
        this.seed = seed;
        this.starts = starts;
        this.map = map;
        this.geography = geography;
        this.provenance = provenance;
        this.terrain = terrain;
    }

    /** The name that hand edits know the map by. */
    public String map() {
        return map;
    }

    @Override
    public boolean suits(Pack other) {
        return PackStamp.of(other).equals(PackStamp.of(pack))
                || basis(((LoadedPack) other).catalog()).equals(basis(pack.catalog()));
    }

    /** Finished Locations, which have no terrain, are checked against every fact. */
    private JsonNode basis(Catalog of) {
        WorldPlan plan = of.world().plan();
        return WITHOUT_POSITIONS
                .get()
                .valueToTree(List.of(
                        new WorldPlan(plan.locations(), plan.tiles(), plan.wrap(), null).toString(),
                        of.terrain(),
                        of.scale(),
                        of.names(),
                        of.routes(),
                        Routes.areReadBy(of.facts()),
                        terrain == null ? of.facts() : of.routes().factsNeeded(of.facts())));
    }

    GeneratedWorld assembledBy(WorldAssembler assembler) {
        Integer wanted = starts != null
                ? starts
                : assembler.pack().catalog().world().plan().starts();
        return assembler.assemble(seed, requireNonNullElse(wanted, 1), map, geography, provenance, terrain);
    }
}
