/** Faults in what users supply, with their places and wording; and the file reading and writing that can go wrong. */
@NullMarked
package dev.landwright.problem;

import org.jspecify.annotations.NullMarked;
