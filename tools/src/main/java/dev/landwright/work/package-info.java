/** Work that the tools give to another core. */
@NullMarked
package dev.landwright.work;

import org.jspecify.annotations.NullMarked;
