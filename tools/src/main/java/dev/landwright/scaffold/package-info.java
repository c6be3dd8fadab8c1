/** Starts a new pack in a folder. */
@NullMarked
package dev.landwright.scaffold;

import org.jspecify.annotations.NullMarked;
