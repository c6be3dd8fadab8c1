/** Gives cells their parents, names and measures. */
@NullMarked
package dev.landwright.location.assembly;

import org.jspecify.annotations.NullMarked;
