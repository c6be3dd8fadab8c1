/** Makes supplied id textures nest. */
@NullMarked
package dev.landwright.terrain.ids;

import org.jspecify.annotations.NullMarked;
