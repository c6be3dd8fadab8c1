package dev.landwright.dossier;

/** Something of the pack's, with what players call it. */
public record Named(String id, String name) {}
