package dev.landwright.pack.load;

import com.google.common.hash.Hasher;
import com.google.common.hash.Hashing;
import dev.landwright.pack.Pack;
import dev.landwright.pack.catalog.Catalog;
import dev.landwright.pack.catalog.play.Knowledge;
import dev.landwright.problem.ProblemException;
import dev.landwright.source.Problems;
import dev.landwright.source.SourceFile;
import dev.landwright.yaml.Binder;
import dev.landwright.yaml.Ids;
import dev.landwright.yaml.Node;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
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
        String contentHash)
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
        Node tree = merger.add(own);
        Ids ids = Ids.of(tree, merger.removals(), merger.unread());
        Node tidy = new RemovedReferences(ids, base.catalogs()).cut(tree);
        Problems ofValues = new Problems();
        Catalog catalog = new Binder(ids, ofValues).bind(tidy, Catalog.class);
        if (ofValues.isEmpty() && merger.unread().isEmpty()) {
            catalog.check(ids, ofValues);
        }
        problems.addAll(ofValues.list());
        return new LoadedPack(
                catalog, ids, files, base.rules(), merger.removedRules(), merger.overriddenRules(), hash(base, files));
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
