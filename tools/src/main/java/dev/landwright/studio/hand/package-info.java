/** Writes what an author sets by clicking into the pack's file of hand edits. Nothing here knows of HTTP. */
@NullMarked
package dev.landwright.studio.hand;

import org.jspecify.annotations.NullMarked;
