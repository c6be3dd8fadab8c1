/**
 * Reads YAML into records, keeping positions and collecting every problem.
 *
 * <p>A record's components are its keys. A component may be a record, a {@code List}, a {@code Map} with String or
 * enum keys, a String, a number, a boolean, an enum, a {@code Formula}, or a raw {@code Node}. A {@code Position}
 * component receives where the record stands, and an {@link Id} component the key that it stands under. A key may be
 * left out if it is {@code @Nullable}, has a {@link Default}, or is a list, a map or a record whose own keys may be.
 */
@NullMarked
package dev.landwright.yaml;

import org.jspecify.annotations.NullMarked;
