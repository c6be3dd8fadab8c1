/** A pack as a host loads it, and the words that its worlds use. */
@NullMarked
package dev.landwright.pack;

import org.jspecify.annotations.NullMarked;
