/** The commands for working on a pack. */
@NullMarked
package dev.landwright.cli.authoring;

import org.jspecify.annotations.NullMarked;
