/** The options and the output that commands share. */
@NullMarked
package dev.landwright.cli.options;

import org.jspecify.annotations.NullMarked;
