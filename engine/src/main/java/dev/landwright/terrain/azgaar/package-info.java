/** Reads the Full JSON export of Azgaar's Fantasy Map Generator. */
@NullMarked
package dev.landwright.terrain.azgaar;

import org.jspecify.annotations.NullMarked;
