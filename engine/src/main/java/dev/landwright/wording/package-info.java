/** Numbers, names and hints as messages give them. */
@NullMarked
package dev.landwright.wording;

import org.jspecify.annotations.NullMarked;
