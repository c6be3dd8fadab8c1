/** Writes a pack's templates and simple gates as the tables of a mod. */
@NullMarked
package dev.landwright.tables;

import org.jspecify.annotations.NullMarked;
