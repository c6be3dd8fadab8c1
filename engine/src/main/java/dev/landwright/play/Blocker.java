package dev.landwright.play;

/**
 * One reason why a move cannot be made.
 *
 * @param code stable, for programs; the pack lists the codes
 * @param needed what was asked for, or empty
 * @param actual what was found, or empty
 * @param subject what the values are of, in the player's words, or empty
 * @param text the whole reason, for people
 */
public record Blocker(String code, String needed, String actual, String subject, String text) {}
