/** Arithmetic on plain arrays that run row by row, shared by the providers and the derivation of missing layers. */
@NullMarked
package dev.landwright.terrain.raster;

import org.jspecify.annotations.NullMarked;
