/** The geometry of plots and the arithmetic of levels. */
@NullMarked
package dev.landwright.citadel.layout;

import org.jspecify.annotations.NullMarked;
