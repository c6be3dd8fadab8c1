/**
 * What a player may know. These records are safe to send to a client as they are: a Hidden Feature leaves no trace in
 * them, and a Hinted one only its clue and its handle. Null stands for what is not known.
 */
@NullMarked
package dev.landwright.dossier;

import org.jspecify.annotations.NullMarked;
