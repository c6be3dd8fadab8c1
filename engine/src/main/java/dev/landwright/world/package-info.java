/** A finished world, how it is put together, and its documents. */
@NullMarked
package dev.landwright.world;

import org.jspecify.annotations.NullMarked;
