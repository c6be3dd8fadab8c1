/** Playing in a terminal: dossiers as text, the session at the prompt, and a player that needs nobody at the keys. */
@NullMarked
package dev.landwright.player;

import org.jspecify.annotations.NullMarked;
