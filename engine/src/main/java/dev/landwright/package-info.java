/** The way in: see {@link dev.landwright.Landwright}. */
@NullMarked
package dev.landwright;

import org.jspecify.annotations.NullMarked;
