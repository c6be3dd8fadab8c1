/** Wires the stages, and carries out what a host asks. */
@NullMarked
package dev.landwright.engine;

import org.jspecify.annotations.NullMarked;
