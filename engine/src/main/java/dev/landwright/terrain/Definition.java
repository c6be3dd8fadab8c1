package dev.landwright.terrain;

import java.util.Comparator;
import org.jspecify.annotations.Nullable;

/**
 * One supplied Location, Province, Area, Region or biome.
 *
 * @param id as the source spells it; unique within its level
 * @param name empty if the source gives none
 * @param kind land, sea or lake, if the source says
 * @param parent the id of its parent on the next level, if the source says
 */
public record Definition(
        String id,
        String name,
        @Nullable Ground kind,
        @Nullable String parent) {
    /** Shorter ids first, which puts numbers in their order. */
    public static final Comparator<Definition> BY_ID = Comparator.<Definition>comparingInt(
                    definition -> definition.id().length())
            .thenComparing(Definition::id);

    public Definition {
        id = id.strip();
        name = name.replaceAll("\\p{Cc}+", " ").strip();
        parent = parent == null ? null : parent.strip();
    }

    public static Definition of(String id) {
        return new Definition(id, "", null, null);
    }

    public Definition withName(String newName) {
        return new Definition(id, newName, kind, parent);
    }

    public Definition withKind(@Nullable Ground newKind) {
        return new Definition(id, name, newKind, parent);
    }

    public Definition withParent(@Nullable String newParent) {
        return new Definition(id, name, kind, newParent);
    }
}
