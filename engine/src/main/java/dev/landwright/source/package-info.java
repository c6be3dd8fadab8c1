/** Text that a user wrote, and the problems found at places in it. */
@NullMarked
package dev.landwright.source;

import org.jspecify.annotations.NullMarked;
