package dev.landwright.pack.catalog;

import dev.landwright.source.Position;
import dev.landwright.yaml.Id;

/** A definition that is only a name with a meaning, such as a tag. */
public record Described(@Id String id, Position position, String description) {}
