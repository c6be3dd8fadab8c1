package dev.landwright.pack.load;

import static dev.landwright.pack.load.CatalogChanges.OVERRIDE;
import static dev.landwright.pack.load.CatalogChanges.REMOVE;

import com.google.common.collect.Collections2;
import com.google.common.collect.Maps;
import dev.landwright.pack.catalog.Catalog;
import dev.landwright.pack.catalog.play.Knowledge;
import dev.landwright.pack.table.Tables;
import dev.landwright.problem.ProblemException;
import dev.landwright.source.Position;
import dev.landwright.source.Problems;
import dev.landwright.source.SourceFile;
import dev.landwright.wording.Suggestions;
import dev.landwright.yaml.Allowance;
import dev.landwright.yaml.Binder;
import dev.landwright.yaml.Ids;
import dev.landwright.yaml.Key;
import dev.landwright.yaml.Node;
import dev.landwright.yaml.YamlParser;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Joins catalog files into one tree. Any file may hold any section. Two files may not give one definition or setting,
 * unless the later pack lists it under {@code override} or {@code remove}.
 */
final class CatalogMerger {
    private static final List<String> MOD_KEYS = List.of(OVERRIDE, REMOVE);
    private static final List<String> TEST_KEYS = List.of("given", "cases", "scenarios", "worlds");
    private static final String RULES = "rules";
    private static final String THRESHOLDS = "thresholds";
    private static final int MOST_ENTRIES = 2_000;
    private static final String TOO_MANY = "This section or list is past the limit of " + MOST_ENTRIES + " entries.";

    private final Problems problems;
    private final List<RuleChanges> ruleChanges = new ArrayList<>();
    private final List<Overriding> overridings = new ArrayList<>();
    private final Map<String, Position> removals = new HashMap<>();
    private final Allowance allowance = new Allowance("catalogs");
    private boolean hasBase;
    private boolean mayBeRemoved;
    private Node.Mapping tree = Node.Mapping.empty(new SourceFile("content/pack.yaml", "").at(0));
    private final List<SourceFile> unread = new ArrayList<>();

    private final Map<String, Node> parsed = new HashMap<>();

    CatalogMerger(Problems problems) {
        this(problems, List.of());
    }

    /** {@code sound} are the layers of a pack that had no problems. A file that is as it was there is not parsed again. */
    CatalogMerger(Problems problems, List<Layer> sound) {
        sound.forEach(layer -> layer.roots()
                .forEach(root -> parsed.put(root.position().source().path(), root)));
        this.problems = problems;
    }

    List<Node.Mapping> parse(List<SourceFile> files) {
        List<Node.Mapping> roots = new ArrayList<>();
        for (SourceFile file : files) {
            Optional<Node> root = allowance.isSpent()
                    ? Optional.empty()
                    : Optional.ofNullable(parsed.get(file.path()))
                            .filter(earlier -> earlier.position().source().readsAs(file))
                            .or(() -> YamlParser.parse(file, problems))
                            .filter(this::fits);
            root.ifPresentOrElse(node -> roots.add(mapping(node, "A catalog file")), () -> unread.add(file));
        }
        return roots;
    }

    private boolean fits(Node root) {
        try {
            allowance.spend(root, root.position());
            refuseLongLists(root);
            return true;
        } catch (ProblemException tooMuch) {
            problems.addAll(tooMuch.problems());
            return false;
        }
    }

    private static void refuseLongLists(Node node) {
        Collection<Node> inner = node instanceof Node.Mapping mapping
                ? Collections2.transform(mapping.entries().values(), Node.Entry::value)
                : node instanceof Node.Sequence list ? list.items() : List.of();
        if (inner.size() > MOST_ENTRIES) {
            throw new ProblemException(node.position().problem(TOO_MANY));
        }
        inner.forEach(CatalogMerger::refuseLongLists);
    }

    /** The files that are not YAML, or are past a limit. What is missing from the tree may stand in them. */
    List<SourceFile> unread() {
        return List.copyOf(unread);
    }

    boolean unreadFileHolds(String text) {
        return unread.stream().anyMatch(file -> file.text().contains(text));
    }

    List<RuleChanges> ruleChanges() {
        return List.copyOf(ruleChanges);
    }

    List<Overriding> overridings() {
        return List.copyOf(overridings);
    }

    /** Where each id was removed, by its dotted path. */
    Map<String, Position> removals() {
        return Collections.unmodifiableMap(removals);
    }

    /** Applies each pack in its turn. Only the head's manifest is in the result. */
    Node.Mapping merge(Stack whole) {
        CatalogChanges edits = new CatalogChanges(whole, overridings, removals, problems);
        mayBeRemoved = unreadFileHolds(REMOVE);
        boolean hasLadder = false;
        for (Layer layer : whole.layers()) {
            List<Node.Mapping> roots = new ArrayList<>(layer.roots());
            hasLadder = hasLadder || has(roots, Knowledge.LADDER);
            if (!hasLadder && has(roots, "play")) {
                roots.addAll(parse(usualLadder()));
                hasLadder = true;
            }
            add(roots, layer.files().rules(), edits);
            hasBase = true;
        }
        for (Node.Mapping root : whole.head().roots()) {
            Map<String, Node.Entry> manifest = Maps.filterKeys(root.entries(), Layer.MANIFEST::equals);
            tree = join(tree, new Node.Mapping(manifest, root.position()), Catalog.class);
        }
        return tree;
    }

    private static boolean has(List<Node.Mapping> roots, String section) {
        return roots.stream()
                .anyMatch(root -> !Ids.of(root, Map.of(), List.of()).in(section).isEmpty());
    }

    private static List<SourceFile> usualLadder() {
        return PackSources.builtIn().prefixed(Stack.BUILT_IN_PREFIX).catalogs().stream()
                .filter(file -> file.path().equals(Stack.BUILT_IN_PREFIX + "catalogs/play/ladder.yaml"))
                .toList();
    }

    /** Removals come first, so that a mod can remove a definition and give it afresh. */
    private void add(List<Node.Mapping> roots, List<SourceFile> ruleFiles, CatalogChanges edits) {
        RuleChanges rules = new RuleChanges(new ArrayList<>(), new ArrayList<>(), new ArrayList<>(), ruleFiles);
        for (Node.Mapping root : roots) {
            tree = edits.remove(tree, changes(root, REMOVE, rules.removed()), "");
        }
        for (Node.Mapping root : roots) {
            Node.Mapping changes = changes(root, OVERRIDE, rules.overridden());
            Node thresholds = changes.get(THRESHOLDS);
            if (thresholds != null) {
                mapping(thresholds, THRESHOLDS).entries().values().forEach(rule -> addThresholds(rule, rules));
            }
            tree = edits.override(tree, without(changes, THRESHOLDS), Catalog.class, "");
        }
        for (Node.Mapping root : roots) {
            tree = join(tree, without(additions(root), Layer.MANIFEST), Catalog.class);
        }
        ruleChanges.add(rules);
    }

    private void addThresholds(Node.Entry rule, RuleChanges rules) {
        List<Node.Scalar> comparisons = names(rule.value(), problems);
        if (comparisons.isEmpty()) {
            problems.add(
                    rule.key().position(), "Write one comparison of the rule with its new number, as in wood >= 40.");
        }
        comparisons.forEach(each -> rules.thresholds().add(new RuleChanges.Threshold(rule.key(), each)));
    }

    /** The binder knows nothing of a mod's two keys, so their misspellings are caught here. */
    private Node.Mapping additions(Node.Mapping root) {
        Node.Mapping rest = root;
        for (Node.Entry entry : root.entries().values()) {
            String name = entry.key().text();
            if (TEST_KEYS.contains(name)) {
                rest = without(rest, name);
                problems.add(
                        entry.key().position(),
                        "\"" + name
                                + "\" is a key of tests. To make this a file of tests, end its name in .test.yaml.");
            } else if (Suggestions.nearest(name, MOD_KEYS).isPresent()) {
                rest = without(rest, name);
                if (!MOD_KEYS.contains(name)) {
                    problems.add(
                            entry.key().position(), "Unknown key \"" + name + "\"." + Suggestions.hint(name, MOD_KEYS));
                }
            }
        }
        return rest;
    }

    private Node.Mapping changes(Node.Mapping root, String key, List<Node.Scalar> ruleNames) {
        if (root.get(key) instanceof Node.Sequence list) {
            problems.add(
                    list.position(),
                    "Under \"" + key
                            + ":\" come sections, such as \"features:\" or \"rules:\", and under those the names.");
            return Node.Mapping.empty(root.position());
        }
        Node.Mapping changes =
                mapping(Objects.requireNonNullElse(root.get(key), Node.Mapping.empty(root.position())), key);
        Node.Entry written = root.entries().get(key);
        if (written != null && !hasBase && !changes.entries().isEmpty()) {
            if (unread.isEmpty()) {
                problems.add(
                        written.key().position(),
                        "Only a mod can " + key
                                + " anything. Add \"base: built-in\" under \"pack:\" in content/pack.yaml.");
            }
            return Node.Mapping.empty(root.position());
        }
        Node rules = changes.get(RULES);
        if (rules != null) {
            ruleNames.addAll(names(rules, problems));
        }
        return without(changes, RULES);
    }

    /** {@code type} is a record of settings and sections, or {@code Map} for a section of definitions. */
    private Node.Mapping join(Node.Mapping earlier, Node.Mapping later, Class<?> type) {
        Map<String, Node.Entry> joined = new LinkedHashMap<>(earlier.entries());
        later.entries().forEach((name, entry) -> {
            Node.Entry first = joined.putIfAbsent(name, entry);
            Class<?> inner = divisible(type, name);
            if (first != null && inner != null) {
                Node.Mapping both = join(mapping(first.value(), name), mapping(entry.value(), name), inner);
                joined.put(name, new Node.Entry(first.key(), both));
            } else if (first != null && !mayBeRemoved) {
                problems.add(
                        entry.key().position(),
                        "\"" + name + "\" is already defined at " + first.key().position()
                                + ". Rename this one or, in a mod, "
                                + (entry.key().position().source().isTable()
                                        ? Tables.HOW_TO_OVERRIDE
                                        : "put it under \"override:\"."));
            }
        });
        if (joined.size() > MOST_ENTRIES) {
            problems.add(later.position(), TOO_MANY);
            unread.add(later.position().source());
            return earlier;
        }
        return new Node.Mapping(Collections.unmodifiableMap(joined), earlier.position());
    }

    static @Nullable Class<?> divisible(Class<?> type, String name) {
        Key key = type.isRecord() ? Key.writtenIn(type).get(name) : null;
        return key != null && (key.isNested() || key.rawType() == Map.class) ? key.rawType() : null;
    }

    static List<Node.Scalar> names(Node list, Problems problems) {
        List<Node.Scalar> names = new ArrayList<>();
        for (Node item : list instanceof Node.Sequence sequence ? sequence.items() : List.of(list)) {
            if (!(item instanceof Node.Scalar name)) {
                problems.add(item.position(), "Expected a name here. If it holds a colon, put it in quotes.");
            } else if (!name.absent()) {
                names.add(name);
            }
        }
        return names;
    }

    private Node.Mapping mapping(Node node, String subject) {
        return Binder.mapping(node, subject, problems);
    }

    private static Node.Mapping without(Node.Mapping mapping, String key) {
        Map<String, Node.Entry> rest = new LinkedHashMap<>(mapping.entries());
        rest.remove(key);
        return new Node.Mapping(Collections.unmodifiableMap(rest), mapping.position());
    }
}
