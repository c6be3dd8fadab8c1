/** A pack that follows its files, and the worlds that follow the pack. Nothing here knows of HTTP. */
@NullMarked
package dev.landwright.studio.live;

import org.jspecify.annotations.NullMarked;
