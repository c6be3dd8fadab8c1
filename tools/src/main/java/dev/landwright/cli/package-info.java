/** The command line. A command parses options, calls the engine or a tool, and prints. */
@NullMarked
package dev.landwright.cli;

import org.jspecify.annotations.NullMarked;
