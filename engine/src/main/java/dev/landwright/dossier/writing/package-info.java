/** Writes dossiers from the true state, leaving out what the player may not know. */
@NullMarked
package dev.landwright.dossier.writing;

import org.jspecify.annotations.NullMarked;
