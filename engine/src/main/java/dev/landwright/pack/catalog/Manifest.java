package dev.landwright.pack.catalog;

import dev.landwright.yaml.Default;
import dev.landwright.yaml.Doc;
import org.jspecify.annotations.Nullable;

/** Who a pack is. A mod inherits none of this. */
public record Manifest(
        @Doc("A short name that worlds and saves record.") String id,
        @Doc("The name that people see.") String name,

        @Doc("Any text. Worlds and saves record it.") @Default("1")
        String version,

        @Default("") String description,
        @Doc("Makes this pack a mod of the built-in one.") Manifest.@Nullable Base base) {
    /** The packs that a mod can build on. */
    public enum Base {
        BUILT_IN;

        @Override
        public String toString() {
            return "built-in";
        }
    }
}
