package dev.landwright.terrain;

import dev.landwright.pack.LocationKind;
import java.util.Comparator;
import org.jspecify.annotations.Nullable;

/**
 * One supplied Location, Province, Area, Region or biome.
 *
 * @param id as the source spells it; unique within its level
 * @param name empty if the source gives none
 * @param kind land, sea or lake, if the source says
 * @param parent the id of its parent on the next level, if the source says
 * @param locationKind of a Location at sea, whether it is narrow or an open coast, if the source says; else its shores decide
 */
public record Definition(
        String id,
        String name,
        @Nullable Ground kind,
        @Nullable String parent,
        @Nullable LocationKind locationKind) {
    /** Shorter ids first, which puts numbers in their order. */
    public static final Comparator<Definition> BY_ID = Comparator.<Definition>comparingInt(
                    definition -> definition.id().length())
            .thenComparing(Definition::id);

    public Definition {
        id = id.strip();
        name = name.replaceAll("\\p{Cc}+", " ").strip();
        parent = parent == null ? null : parent.strip();
    }

    /** One that leaves it to the shores whether a sea is narrow. */
    public Definition(String id, String name, @Nullable Ground kind, @Nullable String parent) {
        this(id, name, kind, parent, null);
    }

    public static Definition of(String id) {
        return new Definition(id, "", null, null);
    }

    public Definition withName(String newName) {
        return new Definition(id, newName, kind, parent, locationKind);
    }

    public Definition withKind(@Nullable Ground newKind) {
        return new Definition(id, name, newKind, parent, newKind == kind ? locationKind : null);
    }

    public Definition withParent(@Nullable String newParent) {
        return new Definition(id, name, kind, newParent, locationKind);
    }
}
