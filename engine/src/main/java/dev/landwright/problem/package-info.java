/** What is wrong, where, and what to do about it; and the file reading and writing that can go wrong. */
@NullMarked
package dev.landwright.problem;

import org.jspecify.annotations.NullMarked;
