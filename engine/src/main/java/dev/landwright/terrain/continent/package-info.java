/** The built-in world: a seeded continent. */
@NullMarked
package dev.landwright.terrain.continent;

import org.jspecify.annotations.NullMarked;
