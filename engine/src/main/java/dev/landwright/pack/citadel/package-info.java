/** The definitions under a catalog's {@code citadel} key. */
@NullMarked
package dev.landwright.pack.citadel;

import org.jspecify.annotations.NullMarked;
