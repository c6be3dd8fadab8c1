/** Makes the worlds of many seeds and sums up how a pack behaves across them. */
@NullMarked
package dev.landwright.sweep;

import org.jspecify.annotations.NullMarked;
