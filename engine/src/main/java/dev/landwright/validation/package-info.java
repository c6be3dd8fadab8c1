/** Checks a world against its pack from what the world itself holds, taking nothing on the generator's word. */
@NullMarked
package dev.landwright.validation;

import org.jspecify.annotations.NullMarked;
