/** Templates: how they are drawn, proved, forged and rolled. */
@NullMarked
package dev.landwright.citadel.library;

import org.jspecify.annotations.NullMarked;
