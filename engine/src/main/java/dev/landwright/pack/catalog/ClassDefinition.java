package dev.landwright.pack.catalog;

import dev.landwright.source.Position;
import dev.landwright.yaml.Datum;
import dev.landwright.yaml.Default;
import dev.landwright.yaml.Doc;
import dev.landwright.yaml.Id;
import dev.landwright.yaml.Ref;
import java.util.Comparator;
import java.util.Map;

/** A readable summary of a Location. Rules decide where it matches. */
public record ClassDefinition(
        @Id String id,
        Position position,
        @Doc("The name that players see.") String name,
        @Default("") String description,

        @Doc("Of the classes that match a Location, the one with the highest priority is shown.")
        int priority,

        @Doc("Its colour on maps, in quotes, as in \"#7fa650\".") @Default("#999999")
        String colour,

        @Doc("The game's own values, for each Location that shows this class.")
        Map<@Ref(DataFields.OF_CLASSES) String, @Ref("facts") @Datum.DeclaredIn(DataFields.OF_CLASSES) Datum> data) {
    /** Only the classes of two mods can have one priority. */
    public static final Comparator<ClassDefinition> SHOWN_FIRST =
            Comparator.comparingInt(ClassDefinition::priority).reversed().thenComparing(ClassDefinition::id);
}
