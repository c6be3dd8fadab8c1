/** The records of a catalog. They drive the loader, the schemas and the reference. */
@NullMarked
package dev.landwright.pack.catalog;

import org.jspecify.annotations.NullMarked;
