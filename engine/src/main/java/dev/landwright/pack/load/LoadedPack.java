package dev.landwright.pack.load;

import com.google.common.collect.ImmutableMap;
import com.google.common.collect.Maps;
import com.google.common.hash.Hasher;
import com.google.common.hash.Hashing;
import dev.landwright.pack.Pack;
import dev.landwright.pack.Parameter;
import dev.landwright.pack.catalog.Catalog;
import dev.landwright.pack.catalog.play.Knowledge;
import dev.landwright.problem.ProblemException;
import dev.landwright.source.Problems;
import dev.landwright.source.SourceFile;
import dev.landwright.wording.Known;
import dev.landwright.wording.Numbers;
import dev.landwright.yaml.Binder;
import dev.landwright.yaml.Ids;
import dev.landwright.yaml.Node;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;

/**
 * A pack's definitions, with those of its base if it is a mod. Its rules are still text. Immutable.
 *
 * @param files the pack's own files
 * @param baseRules the rule files of the pack that it extends
 * @param removedRules the names of base rules that it drops
 * @param overriddenRules the names of base rules that its own rules of the same name replace
 * @param contentHash of the text of every catalog and rule file
 */
public record LoadedPack(
        Catalog catalog,
        Ids ids,
        PackSources files,
        List<SourceFile> baseRules,
        List<Node.Scalar> removedRules,
        List<Node.Scalar> overriddenRules,
        String contentHash,
        List<Parameter> parameters)
        implements Pack {
    private static final String BASE_PREFIX = "built-in:";

    @Override
    public String id() {
        return catalog.pack().id();
    }

    @Override
    public String version() {
        return catalog.pack().version();
    }

    /** The files of every language, those that count for most last. */
    public List<SourceFile> translations() {
        return files.translations();
    }

    public static LoadedPack builtIn() {
        return load(PackSources.builtIn());
    }

    /** Throws a {@link ProblemException} with every problem in the catalogs. */
    public static LoadedPack load(PackSources files) {
        Problems problems = new Problems();
        LoadedPack pack = read(files, problems);
        problems.throwIfAny();
        return pack;
    }

    /** If this adds a problem, the result is fit only for finding more of them. */
    public static LoadedPack read(PackSources files, Problems problems) {
        return read(files, Map.of(), problems);
    }

    /** The numbers of its parameters, by id. */
    public Map<String, Double> values() {
        return valuesOf(parameters);
    }

    private static Map<String, Double> valuesOf(List<Parameter> parameters) {
        return ImmutableMap.copyOf(Maps.transformValues(Maps.uniqueIndex(parameters, Parameter::id), Parameter::value));
    }

    /** Its values, but for those that are chosen here. Throws a {@link ProblemException} for an unknown name or a wrong value. */
    public Map<String, Double> valuesWith(Map<String, ?> chosen) {
        Map<String, Double> values = new TreeMap<>(values());
        new TreeMap<>(chosen).forEach((id, value) -> {
            if (parameters.isEmpty()) {
                throw new ProblemException("The pack has no parameters, so \"" + id + "\" cannot be set.");
            }
            String text = value instanceof Double number && Double.isFinite(number)
                    ? Numbers.exact(number)
                    : String.valueOf(value);
            values.put(id, Known.get(catalog.parameters(), id, "parameter").valueOf(text));
        });
        return values;
    }

    /** Read again with other values, and the default of any that is left out. Throws if they put a number out of its range. */
    public LoadedPack with(Map<String, Double> values) {
        Problems problems = new Problems();
        LoadedPack pack = read(files, values, problems);
        problems.throwIfAny();
        return pack;
    }

    private static LoadedPack read(PackSources files, Map<String, Double> values, Problems problems) {
        CatalogMerger merger = new CatalogMerger(problems);
        List<Node.Mapping> own = new ArrayList<>(merger.parse(files.catalogs()));
        PackSources base = PackSources.of(List.of());
        if (own.stream().anyMatch(root -> root.get("pack") instanceof Node.Mapping pack && pack.get("base") != null)
                || (own.stream().allMatch(root -> root.get("pack") == null) && merger.unreadFileHolds("built-in"))) {
            base = PackSources.builtIn(BASE_PREFIX);
            merger.addBase(merger.parse(base.catalogs()));
        }
        if (base.catalogs().isEmpty() && has(own, "play") && !has(own, Knowledge.LADDER)) {
            own.addAll(merger.parse(usualLadder()));
        }
        Node.Mapping merged = merger.add(own);
        Problems ofValues = new Problems();
        List<Parameter> parameters = Parameters.read(merged, values, ofValues);
        Node tree = Parameters.asFacts(merged, parameters, ofValues);
        Ids ids = Ids.of(tree, merger.removals(), merger.unread()).withParameters(valuesOf(parameters));
        Node tidy = new RemovedReferences(ids, base.catalogs()).cut(tree);
        Catalog catalog = new Binder(ids, ofValues).bind(tidy, Catalog.class);
        if (ofValues.isEmpty() && merger.unread().isEmpty()) {
            catalog.check(ids, ofValues);
        }
        problems.addAll(ofValues.list());
        return new LoadedPack(
                catalog,
                ids,
                files,
                base.rules(),
                merger.removedRules(),
                merger.overriddenRules(),
                hash(base, files),
                parameters);
    }

    private static boolean has(List<Node.Mapping> roots, String section) {
        return roots.stream()
                .anyMatch(root -> !Ids.of(root, Map.of(), List.of()).in(section).isEmpty());
    }

    private static List<SourceFile> usualLadder() {
        return PackSources.builtIn(BASE_PREFIX).catalogs().stream()
                .filter(file -> file.path().equals(BASE_PREFIX + "catalogs/play/ladder.yaml"))
                .toList();
    }

    /** File names are left out and texts sorted, since neither changes what a pack means. */
    private static String hash(PackSources base, PackSources own) {
        Hasher hasher = Hashing.sha256().newHasher();
        Stream.of(base.catalogs(), base.rules(), own.catalogs(), own.rules())
                .flatMap(List::stream)
                .map(SourceFile::text)
                .sorted()
                .forEach(text ->
                        hasher.putBytes(text.getBytes(StandardCharsets.UTF_8)).putByte((byte) 0));
        return hasher.hash().toString();
    }
}
