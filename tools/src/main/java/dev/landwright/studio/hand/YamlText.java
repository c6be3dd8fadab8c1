package dev.landwright.studio.hand;

import dev.landwright.problem.ProblemException;
import java.io.StringReader;
import java.util.List;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.yaml.snakeyaml.DumperOptions.FlowStyle;
import org.yaml.snakeyaml.Yaml;
import org.yaml.snakeyaml.error.Mark;
import org.yaml.snakeyaml.nodes.CollectionNode;
import org.yaml.snakeyaml.nodes.MappingNode;
import org.yaml.snakeyaml.nodes.Node;
import org.yaml.snakeyaml.nodes.NodeTuple;
import org.yaml.snakeyaml.nodes.ScalarNode;
import org.yaml.snakeyaml.nodes.SequenceNode;
import org.yaml.snakeyaml.nodes.Tag;

/**
 * The text of a YAML file, changed in place, so that its comments, layout and line endings stay. A path is the keys and
 * indexes that lead to a value. Immutable.
 */
final class YamlText {
    private static final Pattern COMMENT = Pattern.compile("#.*");
    private static final Pattern COMMA = Pattern.compile("(?:\\s|#.*)*+(, *)");
    private static final int INDENT = 2;

    private final String text;
    private final String newline;
    private final @Nullable Node root;

    YamlText(String text) {
        this.text = text;
        newline = text.contains("\r\n") ? "\r\n" : "\n";
        root = new Yaml().compose(new StringReader(text));
    }

    String text() {
        return text;
    }

    /** An entry or an item, from its first character to its last. */
    private record Member(Node first, Node value) {}

    boolean has(List<?> path) {
        return find(path).isPresent();
    }

    /** How many entries or items are there. */
    int size(List<?> path) {
        return find(path).map(found -> membersOf(found.value).size()).orElse(0);
    }

    /** Adds to a mapping or a list. {@code block} is the addition as lines, and {@code flow} as it stands between brackets. */
    YamlText append(List<?> path, List<String> block, String flow) {
        if (path.isEmpty() && (root == null || root.getTag().equals(Tag.NULL))) {
            return withLines(text.length(), 0, block);
        }
        Member place = require(path);
        List<Member> members = membersOf(place.value);
        if (isFlow(place.value)) {
            int at = members.isEmpty() ? end(place.value) - 1 : end(members.get(members.size() - 1).value);
            if (members.isEmpty()) {
                return splice(at, at, flow);
            }
            int last = start(members.get(members.size() - 1).first);
            String before = text.substring(lineStart(last), last);
            if (!before.isBlank() || text.substring(at, lineEnd(at)).matches("(?s)[\\s,]*[\\]}].*")) {
                return splice(at, at, ", " + flow);
            }
            boolean hasComma = COMMA.matcher(text).region(at, text.length()).lookingAt();
            return new YamlText(
                    new StringBuilder(linesAt(lineEnd(at), before.length(), List.of(flow + (hasComma ? "," : ""))))
                            .insert(at, hasComma ? "" : ",")
                            .toString());
        }
        if (members.isEmpty()) {
            int column = place.first.getStartMark().getColumn() + INDENT;
            return new YamlText(new StringBuilder(linesAt(lineEnd(end(place.value)), column, block))
                    .delete(start(place.value), end(place.value))
                    .toString());
        }
        int first = start(members.get(0).first);
        int column = place.value instanceof SequenceNode
                ? dashBefore(first) - lineStart(dashBefore(first))
                : members.get(0).first.getStartMark().getColumn();
        return withLines(lineEnd(end(place.value) - 1), column, block);
    }

    YamlText set(List<?> path, String value) {
        Node old = require(path).value;
        return splice(start(old), end(old), value);
    }

    /** Comments in and beside what goes are kept. */
    YamlText remove(List<?> path) {
        Member gone = require(path);
        Node parent = require(path.subList(0, path.size() - 1)).value;
        int from =
                !isFlow(parent) && parent instanceof SequenceNode ? dashBefore(start(gone.first)) : start(gone.first);
        int to = end(gone.value);
        String indent = " ".repeat(from - lineStart(from));
        StringBuilder rest = new StringBuilder(text);
        Matcher comma = COMMA.matcher(text).region(to, text.length());
        if (isFlow(parent) && comma.lookingAt()) {
            rest.delete(comma.start(1), comma.end(1));
        }
        StringBuilder comments = new StringBuilder();
        commentsIn(gone, from, to).forEach(each -> comments.append(each + newline + indent));
        rest.replace(from, to, comments.toString());
        int at = from + comments.length();
        String before = rest.substring(rest.lastIndexOf("\n", at - 1) + 1, at);
        int lineEnd = rest.indexOf("\n", at) + 1;
        String after = rest.substring(at, lineEnd == 0 ? rest.length() : lineEnd);
        if (before.isBlank() && after.isBlank()) {
            rest.delete(at - before.length(), at + after.length());
        } else if (before.isBlank()) {
            rest.delete(at, at + after.length() - after.stripLeading().length());
        } else if (isFlow(parent) && after.stripLeading().matches("(?s)[\\]}].*")) {
            rest.delete(at - before.length() + before.replaceFirst(", *$", "").length(), at);
        }
        return new YamlText(rest.toString());
    }

    private List<String> commentsIn(Member member, int from, int to) {
        StringBuilder between = new StringBuilder(text.substring(from, to));
        Stream.of(member.first, member.value)
                .flatMap(this::scalarsOf)
                .filter(scalar -> start(scalar) >= from && end(scalar) <= to)
                .forEach(scalar -> between.replace(
                        start(scalar) - from, end(scalar) - from, " ".repeat(end(scalar) - start(scalar))));
        return COMMENT.matcher(between).results().map(MatchResult::group).toList();
    }

    private Stream<Node> scalarsOf(Node node) {
        return node instanceof ScalarNode
                ? Stream.of(node)
                : membersOf(node).stream()
                        .flatMap(each -> Stream.of(each.first, each.value).distinct())
                        .flatMap(this::scalarsOf);
    }

    private Member require(List<?> path) {
        return find(path)
                .filter(found -> found.value.getAnchor() == null)
                .orElseThrow(
                        () -> new ProblemException(
                                "That part of the file is shared with another through a YAML anchor, so change it in your editor."));
    }

    private Optional<Member> find(List<?> path) {
        Optional<Member> found = Optional.ofNullable(root).map(whole -> new Member(whole, whole));
        for (Object step : path) {
            found = found.map(each -> membersOf(each.value))
                    .flatMap(members -> step instanceof Integer index
                            ? members.stream().skip(index).findFirst()
                            : members.stream()
                                    .filter(each -> each.first instanceof ScalarNode key
                                            && key.getValue().equals(step))
                                    .findFirst());
        }
        return found;
    }

    private static List<Member> membersOf(Node node) {
        if (node instanceof MappingNode mapping) {
            return mapping.getValue().stream()
                    .map((NodeTuple entry) -> new Member(entry.getKeyNode(), entry.getValueNode()))
                    .toList();
        }
        return node instanceof SequenceNode list
                ? list.getValue().stream().map(item -> new Member(item, item)).toList()
                : List.of();
    }

    private static boolean isFlow(Node node) {
        return node instanceof CollectionNode<?> collection && collection.getFlowStyle() == FlowStyle.FLOW;
    }

    private int start(Node node) {
        return offset(node.getStartMark());
    }

    /** The parser ends a block where the next thing begins, which is past the comments that belong to that. */
    private int end(Node node) {
        List<Member> members = membersOf(node);
        if (isFlow(node) || members.isEmpty()) {
            return offset(node.getEndMark());
        }
        Member last = members.get(members.size() - 1);
        // An alias has the place of its anchor.
        return Math.max(end(last.first), end(last.value));
    }

    private int offset(Mark mark) {
        return text.offsetByCodePoints(0, mark.getIndex());
    }

    private int dashBefore(int item) {
        int at = item;
        while (at > 0 && !text.substring(lineStart(at), at).stripLeading().startsWith("-")) {
            at = lineStart(at) - 1;
        }
        return text.indexOf('-', lineStart(at));
    }

    private int lineStart(int offset) {
        return text.lastIndexOf('\n', offset - 1) + 1;
    }

    /** Just past the line's ending. */
    private int lineEnd(int offset) {
        int ending = text.indexOf('\n', offset);
        return ending < 0 ? text.length() : ending + 1;
    }

    private YamlText withLines(int at, int column, List<String> lines) {
        return new YamlText(linesAt(at, column, lines));
    }

    private String linesAt(int at, int column, List<String> lines) {
        StringBuilder added = new StringBuilder(at == lineStart(at) ? "" : newline);
        lines.forEach(line -> added.append(" ".repeat(column)).append(line).append(newline));
        return text.substring(0, at) + added + text.substring(at);
    }

    private YamlText splice(int from, int to, String replacement) {
        return new YamlText(text.substring(0, from) + replacement + text.substring(to));
    }
}
