/** The engine's own noise. */
@NullMarked
package dev.landwright.noise.hash;

import org.jspecify.annotations.NullMarked;
