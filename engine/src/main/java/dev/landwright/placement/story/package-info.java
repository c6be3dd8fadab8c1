/** Zones, the start and their reserved Features, which come before all others. */
@NullMarked
package dev.landwright.placement.story;

import org.jspecify.annotations.NullMarked;
