/** Cuts terrain into Locations: which texels each one has, their outlines, and the measures of their ground. */
@NullMarked
package dev.landwright.location.cut;

import org.jspecify.annotations.NullMarked;
