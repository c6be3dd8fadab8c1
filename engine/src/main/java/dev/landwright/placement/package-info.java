/** Features and zones, as a world holds them. */
@NullMarked
package dev.landwright.placement;

import org.jspecify.annotations.NullMarked;
