/** The commands on citadel grids. */
@NullMarked
package dev.landwright.cli.citadel;

import org.jspecify.annotations.NullMarked;
