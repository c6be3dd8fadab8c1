/** Lists a pack's texts, reads their translations, and puts a player's view into another language. */
@NullMarked
package dev.landwright.language.text;

import org.jspecify.annotations.NullMarked;
