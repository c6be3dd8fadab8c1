package dev.landwright.yaml;

import dev.landwright.problem.Problem;
import dev.landwright.problem.ProblemException;
import dev.landwright.source.Position;
import dev.landwright.source.Problems;
import dev.landwright.source.SourceFile;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.yaml.snakeyaml.DumperOptions.FlowStyle;
import org.yaml.snakeyaml.LoaderOptions;
import org.yaml.snakeyaml.composer.Composer;
import org.yaml.snakeyaml.error.Mark;
import org.yaml.snakeyaml.error.MarkedYAMLException;
import org.yaml.snakeyaml.error.YAMLException;
import org.yaml.snakeyaml.nodes.MappingNode;
import org.yaml.snakeyaml.nodes.NodeTuple;
import org.yaml.snakeyaml.nodes.ScalarNode;
import org.yaml.snakeyaml.nodes.SequenceNode;
import org.yaml.snakeyaml.nodes.Tag;
import org.yaml.snakeyaml.reader.ReaderException;
import org.yaml.snakeyaml.resolver.Resolver;

/** Turns YAML text into {@link Node}s. It composes only, so no tag in a file can make an object. */
public final class YamlParser {
    private static final int DEEPEST_NESTING = 40;
    private static final int MOST_VALUES = BoundedEvents.MOST_VALUES;
    private static final int LONGEST_KEY = 300;

    private final SourceFile source;
    private final Problems problems;
    private int values;

    private YamlParser(SourceFile source, Problems problems) {
        this.source = source;
        this.problems = problems;
    }

    /** Empty, with a problem added, if the text is not YAML. An empty file gives an empty mapping. */
    public static Optional<Node> parse(SourceFile source, Problems problems) {
        if (!source.faults().isEmpty()) {
            problems.addAll(source.faults());
            return Optional.empty();
        }
        YamlParser parser = new YamlParser(source, problems);
        try {
            return Optional.of(parser.document());
        } catch (MarkedYAMLException fault) {
            problems.add(SyntaxAdvice.of(fault, source));
        } catch (ReaderException fault) {
            problems.add(
                    source.at(Math.max(0, source.text().indexOf(fault.getCodePoint()))),
                    "YAML does not allow this control character. Is the file saved as UTF-8 text?");
        } catch (YAMLException fault) {
            problems.add(Problem.in(source.path(), "This YAML is past a limit: " + fault.getMessage() + "."));
        } catch (ProblemException fault) {
            problems.addAll(fault.problems());
        }
        return Optional.empty();
    }

    private Node document() {
        LoaderOptions options = new LoaderOptions();
        options.setCodePointLimit(SourceFile.MAX_BYTES);
        options.setNestingDepthLimit(DEEPEST_NESTING);
        options.setMaxAliasesForCollections(MOST_VALUES);
        Resolver nullsAndMergesOnly = new Resolver() {
            @Override
            protected void addImplicitResolvers() {
                addImplicitResolver(Tag.MERGE, MERGE, "<");
                addImplicitResolver(Tag.NULL, NULL, "~nN\0");
                addImplicitResolver(Tag.NULL, EMPTY, "\0");
            }
        };
        BoundedEvents events = new BoundedEvents(source, options);
        org.yaml.snakeyaml.nodes.Node root = new Composer(events, nullsAndMergesOnly, options).getSingleNode();
        return root == null || root.getTag().equals(Tag.NULL) ? Node.Mapping.empty(source.at(0)) : convert(root, 0);
    }

    private Node convert(org.yaml.snakeyaml.nodes.Node node, int depth) {
        Position position = position(node.getStartMark());
        if (++values > MOST_VALUES || depth > DEEPEST_NESTING) {
            throw new ProblemException(position.problem("With its aliases expanded, this file is past the limit of "
                    + MOST_VALUES + " values nested " + DEEPEST_NESTING + " deep."));
        }
        if (node instanceof MappingNode mapping) {
            return new Node.Mapping(entries(mapping, depth), position);
        }
        if (node instanceof SequenceNode sequence) {
            List<Node> items = new ArrayList<>();
            sequence.getValue().forEach(item -> items.add(convert(item, depth + 1)));
            return new Node.Sequence(List.copyOf(items), position);
        }
        return new Node.Scalar(
                ((ScalarNode) node).getValue(),
                position,
                position(node.getEndMark()).offset(),
                node.getTag().equals(Tag.NULL));
    }

    private Map<String, Node.Entry> entries(MappingNode mapping, int depth) {
        Map<String, Node.Entry> entries = new LinkedHashMap<>();
        List<Node> merged = new ArrayList<>();
        for (NodeTuple tuple : mapping.getValue()) {
            Node key = convert(tuple.getKeyNode(), depth + 1);
            Node value = convert(tuple.getValueNode(), depth + 1);
            if (tuple.getKeyNode().getTag().equals(Tag.MERGE)) {
                merged.addAll(value instanceof Node.Sequence several ? several.items() : List.of(value));
            } else if (key instanceof Node.Scalar name && name.text().length() > LONGEST_KEY) {
                problems.add(key.position(), "This key is past the limit of " + LONGEST_KEY + " characters.");
            } else if (key instanceof Node.Scalar name && name.text().startsWith("\u00A0")) {
                problems.add(key.position(), SyntaxAdvice.NO_BREAK_SPACE);
            } else if (key instanceof Node.Scalar name && mapping.getFlowStyle() == FlowStyle.FLOW && isEmpty(value)) {
                problems.add(
                        key.position(), "\"" + name.text() + "\" has no value. " + adviceBetweenBraces(name.text()));
            } else if (key instanceof Node.Scalar name) {
                Node.Entry earlier = entries.putIfAbsent(name.text(), new Node.Entry(name, value));
                if (earlier != null) {
                    problems.add(
                            key.position(),
                            "\"" + name.text() + "\" is already given on line "
                                    + earlier.key().position().line()
                                    + (value instanceof Node.Mapping
                                            ? ". Join the two, or rename one."
                                            : ". Keep one of the two."));
                }
            } else {
                problems.add(key.position(), "A key must be plain text. If this is a value, put it in quotes.");
            }
        }
        for (Node base : merged) {
            if (base instanceof Node.Mapping inherited) {
                inherited.entries().forEach(entries::putIfAbsent);
            } else {
                problems.add(base.position(), "<< merges keys, so it needs an alias of keys with values.");
            }
        }
        return Collections.unmodifiableMap(entries);
    }

    private static boolean isEmpty(Node value) {
        return value instanceof Node.Scalar scalar
                && scalar.absent()
                && scalar.text().isEmpty();
    }

    private static String adviceBetweenBraces(String key) {
        if (key.contains(":")) {
            return "Put a space after the colon.";
        }
        return key.matches("\\d+")
                ? "If it is the rest of a number, write that with a decimal point."
                : "Between braces a comma ends a value, so put text that holds one in quotes.";
    }

    private Position position(Mark mark) {
        return source.atCodePoint(mark.getIndex());
    }
}
