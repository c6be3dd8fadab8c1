/** What an edit to a pack changes: in its definitions, in the worlds that it makes, and for existing saves. */
@NullMarked
package dev.landwright.diff;

import org.jspecify.annotations.NullMarked;
