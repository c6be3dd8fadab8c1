package dev.landwright.terrain;

import java.util.List;

/**
 * What a terrain was made from.
 *
 * @param contentHash of everything that was supplied, however it was stored
 * @param supplied the names of the layers that the source had, sorted
 * @param derived the names of the layers that were worked out, sorted
 */
public record Provenance(String contentHash, List<String> supplied, List<String> derived) {}
