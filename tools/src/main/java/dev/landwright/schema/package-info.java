/** Describes the YAML that users write, from the very records that read it: as JSON Schemas and as a reference page. */
@NullMarked
package dev.landwright.schema;

import org.jspecify.annotations.NullMarked;
