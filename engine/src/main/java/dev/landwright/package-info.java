/** The way in: see {@link dev.landwright.engine.Engine}. */
@NullMarked
package dev.landwright;

import org.jspecify.annotations.NullMarked;
