package dev.landwright.play;

import com.fasterxml.jackson.databind.node.ObjectNode;

/**
 * Where and when the Core was founded.
 *
 * @param citadel the document of its grid, which nobody may write to; empty if the pack settles none
 */
public record Core(String locationId, long tick, ObjectNode citadel) {}
