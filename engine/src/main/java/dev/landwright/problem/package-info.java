/** What is wrong with something that a user supplied. */
@NullMarked
package dev.landwright.problem;

import org.jspecify.annotations.NullMarked;
