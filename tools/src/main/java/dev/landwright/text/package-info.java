/** Lays text out for a terminal. */
@NullMarked
package dev.landwright.text;

import org.jspecify.annotations.NullMarked;
