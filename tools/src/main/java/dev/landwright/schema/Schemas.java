package dev.landwright.schema;

import com.fasterxml.jackson.databind.node.ObjectNode;
import com.google.common.collect.ImmutableMap;
import com.google.common.collect.Maps;
import dev.landwright.json.JsonFormat;
import dev.landwright.pack.catalog.Catalog;
import dev.landwright.pack.load.LoadedPack;
import dev.landwright.suite.format.Suite;
import dev.landwright.terrain.files.WorldFile;
import dev.landwright.yaml.Key;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.TreeSet;

/** The JSON Schemas that give an editor completion and checks for each kind of YAML file. */
public final class Schemas {
    private Schemas() {}

    /** The text of each by its file's name. They offer the ids of this pack. */
    public static Map<String, String> of(LoadedPack pack) {
        ObjectNode world = new SchemaWriter(
                        pack.ids(), type -> Key.writtenIn(type).containsKey("file"))
                .document("Landwright world.yaml", WorldFile.class, SchemaWriter.Demand.WHOLE);
        ObjectNode suite = new SchemaWriter(pack.ids(), type -> false)
                .document("Landwright tests", Suite.class, SchemaWriter.Demand.WHOLE);
        return ImmutableMap.copyOf(Maps.transformValues(
                ImmutableMap.of(
                        "catalog.schema.json", catalog(pack), "test.schema.json", suite, "world.schema.json", world),
                JsonFormat::indented));
    }

    /** Any one file holds only a part of the catalog. */
    private static ObjectNode catalog(LoadedPack pack) {
        SchemaWriter writer = new SchemaWriter(pack.ids(), type -> false);
        ObjectNode schema = writer.document("Landwright catalog", Catalog.class, SchemaWriter.Demand.SECTION);

        ObjectNode override = writer.keys(Catalog.class, SchemaWriter.Demand.NONE)
                .put(
                        "description",
                        "In a mod: new values for what the base pack defines. Keys that are left out stay as they are.");
        override.withObjectProperty("properties")
                .set(
                        "rules",
                        names(List.of())
                                .put("description", "Base rules that this pack's rules of the same name replace."));

        override.withObjectProperty("properties")
                .set(
                        "thresholds",
                        SchemaWriter.typed("object", "null")
                                .put(
                                        "description",
                                        "By a base rule's name, its comparisons with their new numbers, as in wood >= 40.")
                                .set("additionalProperties", names(List.of())));

        ObjectNode remove = SchemaWriter.typed("object", "null")
                .put("additionalProperties", false)
                .put("description", "In a mod: lists of what the base pack defines and this pack drops.");
        for (String section : Key.writtenIn(Catalog.class).keySet()) {
            remove.withObjectProperty("properties")
                    .set(
                            section,
                            SchemaWriter.anyOf(
                                    names(new TreeSet<>(pack.ids().in(section))), SchemaWriter.typed("object")));
        }
        remove.withObjectProperty("properties").set("rules", names(List.of()));

        schema.withObjectProperty("properties").setAll(ImmutableMap.of("override", override, "remove", remove));
        return schema;
    }

    private static ObjectNode names(Collection<String> offered) {
        return SchemaWriter.list(SchemaWriter.with(SchemaWriter.typed("string"), "examples", offered));
    }
}
