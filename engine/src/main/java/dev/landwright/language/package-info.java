/** The words that players read, in the language of each. */
@NullMarked
package dev.landwright.language;

import org.jspecify.annotations.NullMarked;
