package dev.landwright.pack.load;

import com.google.common.base.CharMatcher;
import dev.landwright.yaml.Binder;
import dev.landwright.yaml.Node;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A mod's table repeats its base's values. Only the cells that differ are overrides, so the rest fight no other mod. */
final class TableChanges {
    private static final Pattern NUMBER = Pattern.compile("-?\\d{0,15}[.,]?\\d{1,17}");

    private TableChanges() {}

    /** The overrides of one file, without what a table has in common with the packs that its mod builds on. */
    static Node.Mapping against(@Nullable Node base, Node.Mapping overrides) {
        if (!overrides.position().source().isTable()) {
            return overrides;
        }
        Map<String, Node.Entry> changed = new LinkedHashMap<>();
        overrides.entries().forEach((name, entry) -> {
            Node was = base instanceof Node.Mapping keys ? keys.get(name) : null;
            Node is = entry.value() instanceof Node.Mapping inner ? against(was, inner) : entry.value();
            if (is instanceof Node.Mapping inner ? !inner.entries().isEmpty() : !same(was, is)) {
                changed.put(name, new Node.Entry(entry.key(), is));
            }
        });
        return new Node.Mapping(Collections.unmodifiableMap(changed), overrides.position());
    }

    /** The merged tree without the values whose cells were emptied, and without what they alone made up. */
    static Node.Mapping cleared(Node.Mapping tree) {
        Map<String, Node.Entry> kept = new LinkedHashMap<>();
        tree.entries().forEach((name, entry) -> {
            if (entry.value() instanceof Node.Mapping inner) {
                Node.Mapping rest = cleared(inner);
                if (inner.entries().isEmpty() || !rest.entries().isEmpty()) {
                    kept.put(name, new Node.Entry(entry.key(), rest));
                }
            } else if (!entry.value().position().source().isTable()
                    || !items(entry.value()).isEmpty()) {
                kept.put(name, entry);
            }
        });
        return new Node.Mapping(Collections.unmodifiableMap(kept), tree.position());
    }

    private static boolean same(@Nullable Node one, @Nullable Node other) {
        List<Node> ones = items(one);
        List<Node> others = items(other);
        return ones.size() == others.size()
                && IntStream.range(0, ones.size()).allMatch(index -> sameItem(ones.get(index), others.get(index)));
    }

    private static boolean sameItem(Node one, Node other) {
        if (one instanceof Node.Mapping ones && other instanceof Node.Mapping others) {
            return ones.entries().keySet().stream().allMatch(key -> same(ones.get(key), others.get(key)))
                    && others.entries().keySet().stream()
                            .allMatch(key -> ones.get(key) != null || same(null, others.get(key)));
        }
        if (one instanceof Node.Scalar ones && other instanceof Node.Scalar others) {
            return meaning(ones.text()).equals(meaning(others.text()));
        }
        return one instanceof Node.Sequence && other instanceof Node.Sequence && same(one, other);
    }

    /** Without the differences that a spreadsheet makes. */
    private static Object meaning(String written) {
        String text = CharMatcher.whitespace().trimAndCollapseFrom(written, ' ');
        if (NUMBER.matcher(text).matches()) {
            return Double.valueOf(text.replace(',', '.'));
        }
        return text.matches("(?i)true|false") ? text.toLowerCase(Locale.ROOT) : text;
    }

    /** One value may stand for a list of one, and nothing for an empty list. */
    private static List<Node> items(@Nullable Node node) {
        if (node == null
                || Binder.isAbsent(node)
                || (node instanceof Node.Scalar scalar && scalar.text().isBlank())) {
            return List.of();
        }
        return node instanceof Node.Sequence list ? list.items() : List.of(node);
    }
}
