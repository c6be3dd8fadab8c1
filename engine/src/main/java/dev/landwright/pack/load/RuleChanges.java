package dev.landwright.pack.load;

import dev.landwright.source.SourceFile;
import dev.landwright.yaml.Node;
import java.util.List;

/**
 * What one pack of a stack does to the rules beneath it.
 *
 * @param overridden the names of those that its own rules of the same name replace
 * @param added its own rule files
 */
public record RuleChanges(
        List<Node.Scalar> removed, List<Node.Scalar> overridden, List<Threshold> thresholds, List<SourceFile> added) {
    /** A rule's name, and one of its comparisons as that is to be. */
    public record Threshold(Node.Scalar rule, Node.Scalar comparison) {}
}
