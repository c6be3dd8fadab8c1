/** Derives facts, classes and tags. */
@NullMarked
package dev.landwright.location.derive;

import org.jspecify.annotations.NullMarked;
