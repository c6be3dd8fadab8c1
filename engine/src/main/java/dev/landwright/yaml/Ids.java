package dev.landwright.yaml;

import static java.util.stream.Collectors.toSet;

import com.google.common.base.Splitter;
import com.google.common.collect.Iterables;
import com.google.common.primitives.Doubles;
import dev.landwright.source.Position;
import dev.landwright.source.Problems;
import dev.landwright.source.SourceFile;
import dev.landwright.wording.Suggestions;
import java.util.Comparator;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;
import java.util.function.ToDoubleFunction;
import java.util.function.ToIntFunction;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The ids that each section of a catalog defines, and a record of which of them have been referred to. */
public final class Ids {
    private static final Pattern ID = Pattern.compile("[\\p{L}\\p{M}\\p{N}_.-]{1,80}");

    private static final Pattern BETWEEN_WORDS = Pattern.compile("[^\\p{L}\\p{M}\\p{N}]+");

    private final @Nullable Node root;
    private final Map<String, Position> removals;
    private final Set<String> unreadWords;
    private final Set<String> referenced = ConcurrentHashMap.newKeySet();

    private final Map<String, Double> parameters;
    private final ToIntFunction<Position> packOf;
    // All that has been asked of the catalog, and so all that a definition can depend on besides its own text.
    private final Map<String, Map<String, Node.Entry>> sections = new ConcurrentHashMap<>();
    private final Map<List<String>, String> texts = new ConcurrentHashMap<>();
    // Written only while the catalog is bound.
    private final IdentityHashMap<Node.Entry, Object> definitions = new IdentityHashMap<>();
    private IdentityHashMap<Node.Entry, Object> earlierDefinitions = new IdentityHashMap<>();

    private Ids(
            @Nullable Node root,
            Map<String, Position> removals,
            Set<String> unreadWords,
            Map<String, Double> parameters,
            ToIntFunction<Position> packOf) {
        this.packOf = packOf;
        this.parameters = parameters;
        this.unreadWords = unreadWords;
        this.root = root;
        this.removals = removals;
    }

    /**
     * The ids of a merged catalog.
     *
     * @param removals where a mod took ids out, by their dotted paths
     * @param unread the catalog files that could not be read, any word of which may be an id
     */
    public static Ids of(Node catalog, Map<String, Position> removals, List<SourceFile> unread) {
        return new Ids(
                catalog,
                removals,
                unread.stream()
                        .map(SourceFile::text)
                        .flatMap(BETWEEN_WORDS::splitAsStream)
                        .collect(toSet()),
                Map.of(),
                at -> 0);
    }

    /** Accepts every id: for a file with no references. */
    public static Ids unchecked() {
        return new Ids(null, Map.of(), Set.of(), Map.of(), at -> 0);
    }

    /** The same ids, where a number may be written as arithmetic over these. */
    public Ids withParameters(Map<String, Double> values) {
        return new Ids(root, removals, unreadWords, values, packOf);
    }

    /** The same ids, of a stack in which the game is pack 0 and its mods follow. */
    public Ids stacked(ToIntFunction<Position> places) {
        return new Ids(root, removals, unreadWords, parameters, places);
    }

    /** Whether these stand in two mods, whose authors may not know of each other. */
    public boolean areOfTwoMods(Position one, Position other) {
        int first = packOf.applyAsInt(one);
        int second = packOf.applyAsInt(other);
        return first != second && first > 0 && second > 0;
    }

    /**
     * Lets a {@link Binder} take unchanged definitions from a sound catalog, if these ids answer all that those were asked
     * in the same way. What such definitions refer to is not recorded again, so {@link #isReferenced} is then of no use.
     */
    public void takeOver(Ids earlier) {
        if (parameters.equals(earlier.parameters)
                && earlier.sections.keySet().stream()
                        .allMatch(each -> Iterables.elementsEqual(in(each), earlier.in(each)))
                && earlier.texts.entrySet().stream()
                        .allMatch(asked -> lookUp(asked.getKey()).equals(asked.getValue()))) {
            texts.putAll(earlier.texts);
            earlierDefinitions = earlier.definitions;
        }
    }

    Object definition(Node.Entry written, Supplier<Object> bind) {
        Object earlier = earlierDefinitions.get(written);
        Object definition = earlier == null ? bind.get() : earlier;
        definitions.put(written, definition);
        return definition;
    }

    Map<String, Double> parameters() {
        return parameters;
    }

    /** Records that a number follows from the parameter. {@code isReferenced("parameters", id)} then says so. */
    void noteInNumber(String parameter) {
        referenced.add("parameters " + parameter);
    }

    /** The catalog as it is written, unless this checks nothing. */
    public @Nullable Node root() {
        return root;
    }

    /** Whether a file that could not be read may hold this name, so that its absence proves nothing. */
    public boolean mayBeUnread(String name) {
        return !unreadWords.isEmpty()
                && BETWEEN_WORDS.splitAsStream(name).allMatch(word -> word.isEmpty() || unreadWords.contains(word));
    }

    /** Adds a problem if a definition may not be called this. */
    public static void checkSpelling(String id, Position at, Problems problems) {
        if (!ID.matcher(id).matches()) {
            problems.add(at, "\"" + id + "\" cannot be an id. Use up to 80 letters, digits, - and _, with no spaces.");
        }
    }

    /** The ids under a dotted path, in the order of their definition. */
    public Set<String> in(String section) {
        return entries(section).keySet();
    }

    /** The ids of a section that gives each a number, by those numbers. */
    public List<String> ranked(String section) {
        Map<String, Node.Entry> entries = entries(section);
        ToDoubleFunction<String> rank =
                id -> Objects.requireNonNull(entries.get(id)).value() instanceof Node.Scalar number
                        ? Objects.requireNonNullElse(Doubles.tryParse(number.text()), 0.0)
                        : 0;
        return entries.keySet().stream()
                .sorted(Comparator.comparingDouble(rank))
                .toList();
    }

    /** Where an id of the section is defined. */
    public Position positionOf(String section, String id) {
        return Objects.requireNonNull(entries(section).get(id)).key().position();
    }

    /** What is written under one key of a definition; empty if nothing is. */
    public String textAt(String section, String id, String key) {
        return texts.computeIfAbsent(List.of(section, id, key), this::lookUp);
    }

    private String lookUp(List<String> sectionIdAndKey) {
        Node.Entry entry = entries(sectionIdAndKey.get(0)).get(sectionIdAndKey.get(1));
        return entry != null
                        && entry.value() instanceof Node.Mapping keys
                        && keys.get(sectionIdAndKey.get(2)) instanceof Node.Scalar value
                ? value.text()
                : "";
    }

    private Map<String, Node.Entry> entries(String section) {
        return sections.computeIfAbsent(section, this::find);
    }

    /** The items of a list count as ids too. */
    private Map<String, Node.Entry> find(String section) {
        Node node = root;
        for (String step : Splitter.on('.').split(section)) {
            node = node instanceof Node.Mapping mapping ? mapping.get(step) : null;
        }
        if (node instanceof Node.Sequence list) {
            Map<String, Node.Entry> items = new LinkedHashMap<>();
            Iterables.filter(list.items(), Node.Scalar.class)
                    .forEach(item -> items.put(item.text(), new Node.Entry(item, item)));
            return items;
        }
        return node instanceof Node.Mapping mapping ? mapping.entries() : Map.of();
    }

    /** Whether the id exists; adds a problem if it does not. */
    public boolean check(String section, String id, Position at, Problems problems) {
        if (root == null || in(section).contains(id) || mayBeUnread(id)) {
            referenced.add(section + " " + id);
            return true;
        }
        Position removal = removalOf(section + "." + id);
        problems.add(
                at,
                removal == null
                        ? "\"" + id + "\" is not defined under " + section + "."
                                + (problems.isCrowded() ? "" : Suggestions.hint(id, in(section)))
                        : "This needs \"" + id + "\", which is removed at " + removal
                                + ". Keep it, or override or remove this too.");
        return false;
    }

    /** Whether a mod took the id out and did not define it afresh. */
    public boolean isRemoved(String section, String id) {
        return removalOf(section + "." + id) != null && !in(section).contains(id);
    }

    /** Whether a pack other than the one that names the id here took it out. */
    public boolean isRemovedByAnother(String section, String id, Position at) {
        return isRemoved(section, id)
                && packOf.applyAsInt(Objects.requireNonNull(removalOf(section + "." + id))) != packOf.applyAsInt(at);
    }

    public boolean hasRemovals() {
        return !removals.isEmpty();
    }

    /** Of the id itself, or of a section that held it. */
    private @Nullable Position removalOf(String path) {
        int parentEnd = path.lastIndexOf('.');
        return removals.containsKey(path) || parentEnd < 0
                ? removals.get(path)
                : removalOf(path.substring(0, parentEnd));
    }

    /** Whether anything checked so far has named the id. */
    public boolean isReferenced(String section, String id) {
        return referenced.contains(section + " " + id);
    }
}
