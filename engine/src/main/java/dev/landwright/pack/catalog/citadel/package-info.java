/** The definitions under a catalog's {@code citadel} key. */
@NullMarked
package dev.landwright.pack.catalog.citadel;

import org.jspecify.annotations.NullMarked;
