/** The records of the play section, and their checks. */
@NullMarked
package dev.landwright.pack.catalog.play;

import org.jspecify.annotations.NullMarked;
