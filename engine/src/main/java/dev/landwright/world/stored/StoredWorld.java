package dev.landwright.world.stored;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.annotation.Nulls;
import com.google.common.collect.Iterables;
import com.google.common.collect.Lists;
import com.google.common.io.ByteSource;
import dev.landwright.facts.FactTable;
import dev.landwright.location.Division;
import dev.landwright.location.Layout;
import dev.landwright.pack.Tiles;
import dev.landwright.placement.HandEdit;
import dev.landwright.placement.Shortfall;
import dev.landwright.placement.Start;
import dev.landwright.placement.Zone;
import dev.landwright.problem.ProblemException;
import dev.landwright.terrain.Provenance;
import dev.landwright.world.PackStamp;
import dev.landwright.world.World;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** world.json: a world under the keys that it is stored by. It holds no clock time and no path. */
public record StoredWorld(
        String format,
        int formatVersion,
        long seed,
        PackStamp pack,
        Provenance terrain,
        double widthMetres,
        double heightMetres,

        @JsonInclude(JsonInclude.Include.NON_NULL) @JsonSetter(nulls = Nulls.SET) @Nullable
        String tiles,

        @JsonInclude(JsonInclude.Include.NON_NULL) @JsonSetter(nulls = Nulls.SET) @Nullable
        Boolean wraps,

        @JsonSetter(nulls = Nulls.SET) @Nullable String startLocationId,

        @JsonInclude(JsonInclude.Include.NON_EMPTY) @JsonSetter(nulls = Nulls.AS_EMPTY)
        List<String> startLocationIds,

        @JsonInclude(JsonInclude.Include.NON_EMPTY) @JsonSetter(nulls = Nulls.AS_EMPTY)
        List<Start> starts,

        List<String> notes,
        List<Shortfall> shortfalls,

        @JsonInclude(JsonInclude.Include.NON_EMPTY) @JsonSetter(nulls = Nulls.AS_EMPTY)
        List<HandEdit> byHand,

        List<Zone> zones,
        List<Division> regions,
        List<Division> areas,
        List<Division> provinces,
        List<StoredLocation> locations,
        List<StoredFeature> features,

        @JsonInclude(JsonInclude.Include.NON_EMPTY) @JsonSetter(nulls = Nulls.AS_EMPTY)
        List<StoredLines.StoredRiver> rivers,

        @JsonInclude(JsonInclude.Include.NON_EMPTY) @JsonSetter(nulls = Nulls.AS_EMPTY)
        List<StoredLines.StoredRoad> roads) {

    public static final String FORMAT = "landwright-world";
    /** Earlier versions are the same but for keys that may be left out. */
    public static final int VERSION = 3;

    /** A view, which makes each Location's stored form only while that is being written. */
    public static StoredWorld of(World world) {
        boolean saysAll = world.starts().equals(Start.only(world.startLocationId()));
        return new StoredWorld(
                FORMAT,
                VERSION,
                world.seed(),
                world.pack(),
                world.terrain(),
                world.widthMetres(),
                world.heightMetres(),
                Objects.toString(world.layout().tiles(), null),
                world.layout().wraps() ? true : null,
                world.startLocationId(),
                world.startLocationIds(),
                saysAll ? List.of() : world.starts(),
                world.notes(),
                world.shortfalls(),
                world.byHand(),
                world.zones(),
                world.regions(),
                world.areas(),
                world.provinces(),
                Lists.transform(world.locations(), location -> StoredLocation.of(location, world.seed())),
                Lists.transform(world.features(), StoredFeature::of),
                Lists.transform(world.rivers(), StoredLines.StoredRiver::of),
                Lists.transform(world.roads(), StoredLines.StoredRoad::of));
    }

    /** Throws a {@link ProblemException} if it is not a whole world. */
    public static World read(ByteSource source, String name) {
        return Documents.read(source, name, FORMAT, VERSION, StoredWorld.class).toWorld(name);
    }

    /** {@code name} is what problems call the document. */
    public World toWorld(String name) {
        if (locations.isEmpty()) {
            throw Documents.damaged(name, "it has no Locations");
        }
        // A world that a host put together may have no shapes at all.
        if (locations.stream().anyMatch(each -> !each.polygon().isEmpty())) {
            locations.stream()
                    .filter(each -> each.polygon().isEmpty())
                    .findFirst()
                    .ifPresent(each -> {
                        throw Documents.damaged(name, "the polygon of " + each.locationId() + " is empty");
                    });
        }
        if (widthMetres <= 0 || heightMetres <= 0) {
            throw Documents.damaged(name, "its width or height is not above 0");
        }
        FactTable table = new FactTable(locations.get(0).facts().keySet());
        Map<String, String> handClasses = new HashMap<>();
        byHand.stream()
                .filter(edit -> edit.kind() == HandEdit.Kind.CLASS)
                .forEach(edit -> edit.locationIds().forEach(id -> handClasses.put(id, edit.subject())));
        return new World(
                seed,
                pack,
                terrain,
                widthMetres,
                heightMetres,
                layout(name),
                locations.stream()
                        .map(location ->
                                location.toLocation(table, handClasses.getOrDefault(location.locationId(), ""), name))
                        .toList(),
                provinces,
                areas,
                regions,
                zones,
                features.stream().map(feature -> feature.toFeature(name)).toList(),
                starts(name),
                shortfalls,
                notes,
                byHand,
                rivers.stream().map(river -> river.toRiver(name)).toList(),
                roads.stream().map(road -> road.toRoad(name)).toList());
    }

    private List<Start> starts(String name) {
        List<Start> all = starts.isEmpty() ? Start.only(startLocationId) : starts;
        List<String> ids = Lists.transform(all, Start::locationId);
        boolean listed = ids.equals(startLocationIds) || (formatVersion < 3 && startLocationIds.isEmpty());
        if (!listed || !Objects.equals(Iterables.getFirst(ids, null), startLocationId)) {
            throw Documents.damaged(name, "its startLocationId, startLocationIds and starts do not agree");
        }
        return all;
    }

    private Layout layout(String name) {
        try {
            return new Layout(tiles == null ? null : Tiles.of(tiles), Objects.requireNonNullElse(wraps, false));
        } catch (ProblemException fault) {
            throw Documents.damaged(name, "its tiles are \"" + tiles + "\", which is no grid");
        }
    }
}
