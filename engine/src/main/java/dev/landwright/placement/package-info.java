/** Puts the story and then every other Feature on the map, and keeps the reason for each decision. */
@NullMarked
package dev.landwright.placement;

import org.jspecify.annotations.NullMarked;
