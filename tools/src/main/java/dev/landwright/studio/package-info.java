/** The studio's page and the JSON API behind it, on loopback. Start at {@link dev.landwright.studio.Studio}. */
@NullMarked
package dev.landwright.studio;

import org.jspecify.annotations.NullMarked;
