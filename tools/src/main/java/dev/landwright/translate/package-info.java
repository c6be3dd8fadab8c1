/** Writes, updates and checks the files that translators work on. */
@NullMarked
package dev.landwright.translate;

import org.jspecify.annotations.NullMarked;
