/** How JSON is read and written. */
@NullMarked
package dev.landwright.json;

import org.jspecify.annotations.NullMarked;
