/** The one rule by which files are written, and the words for a file that cannot be. */
@NullMarked
package dev.landwright.files;

import org.jspecify.annotations.NullMarked;
