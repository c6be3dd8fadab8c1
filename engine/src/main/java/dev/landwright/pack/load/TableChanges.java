package dev.landwright.pack.load;

import com.google.common.base.CharMatcher;
import dev.landwright.pack.table.Tables;
import dev.landwright.source.Problems;
import dev.landwright.yaml.Binder;
import dev.landwright.yaml.Node;
import java.util.ArrayList;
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

    /** The stack's catalog, with each table held against the packs that its mod builds on. */
    static Node.Mapping merge(Stack stack, CatalogMerger merger) {
        List<Layer> layers = new ArrayList<>(stack.layers());
        boolean anyTable = false;
        for (int index = 1; index < layers.size(); index++) {
            Layer mod = layers.get(index);
            if (mod.roots().stream().anyMatch(TableChanges::overridesValues)) {
                anyTable = true;
                Stack beneath =
                        new Stack(stack.builtOn(index).stream().map(layers::get).toList(), stack.game());
                // Its problems are found again in the whole.
                Node.Mapping base = new CatalogMerger(new Problems()).merge(beneath);
                List<Node.Mapping> roots = mod.roots().stream()
                        .map(root -> overridesValues(root) ? changesOnly(root, base) : root)
                        .toList();
                layers.set(index, new Layer(mod.manifest(), mod.prefix(), mod.files(), roots));
            }
        }
        Node.Mapping tree = merger.merge(new Stack(layers, stack.head()));
        return anyTable ? cleared(tree) : tree;
    }

    private static boolean overridesValues(Node.Mapping root) {
        return root.position().source().isTable()
                && root.get(Tables.OVERRIDE) instanceof Node.Mapping sections
                && sections.get("rules") == null;
    }

    private static Node.Mapping changesOnly(Node.Mapping root, Node.Mapping base) {
        Map<String, Node.Entry> entries = new LinkedHashMap<>(root.entries());
        entries.computeIfPresent(
                Tables.OVERRIDE, (key, all) -> new Node.Entry(all.key(), against(base, (Node.Mapping) all.value())));
        return new Node.Mapping(Collections.unmodifiableMap(entries), root.position());
    }

    private static Node.Mapping against(@Nullable Node base, Node.Mapping overrides) {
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
    private static Node.Mapping cleared(Node.Mapping tree) {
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
