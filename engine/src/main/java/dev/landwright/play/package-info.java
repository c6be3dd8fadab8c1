/**
 * A game in progress: knowledge, Feature state, activities, channels, Sites, control and pressure. This package sees
 * everything, Hidden Features too. What a player may see of it is in {@code dossier}.
 */
@NullMarked
package dev.landwright.play;

import org.jspecify.annotations.NullMarked;
