/** The commands that make worlds and look into them. */
@NullMarked
package dev.landwright.cli.world;

import org.jspecify.annotations.NullMarked;
