package dev.landwright.suite.format;

import dev.landwright.problem.Problem;
import dev.landwright.source.Position;
import java.util.List;

/** A test that cannot be run as it is written, or a whole file that is not YAML. */
public record Faulty(String name, Position position, List<Problem> problems) implements Written {}
