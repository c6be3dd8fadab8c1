package dev.landwright.pack.catalog;

import dev.landwright.yaml.Default;
import dev.landwright.yaml.Doc;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Who a pack is, and where it stands in a stack. A mod inherits none of this. */
public record Manifest(
        @Doc("A short name that worlds and saves record.") String id,
        @Doc("The name that people see.") String name,

        @Doc("Any text. Worlds and saves record it.") @Default("1")
        String version,

        @Default("") String description,

        @Doc("Makes this pack a mod of the pack with this id, or of the engine's own with built-in.") @Nullable
        String base,

        @Doc("The packs that a mod needs and comes after, each with its versions: any, 2, 1.2.. or 1.2..3.")
        Map<String, String> requires,

        @Doc("The mods that it comes after, if they are on.")
        List<String> after,

        @Doc("The mods that it cannot be on with, each with its versions.")
        Map<String, String> refuses) {}
