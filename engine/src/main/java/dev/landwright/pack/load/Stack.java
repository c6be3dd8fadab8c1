package dev.landwright.pack.load;

import com.google.common.hash.Hasher;
import com.google.common.hash.Hashing;
import dev.landwright.pack.StackedMod;
import dev.landwright.pack.catalog.Manifest;
import dev.landwright.source.Position;
import dev.landwright.source.Problems;
import dev.landwright.source.SourceFile;
import dev.landwright.yaml.Node;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * A game's pack and the mods on it.
 *
 * @param layers the game first, then each mod in the order in which it applies
 * @param head the one whose manifest names the whole
 */
public record Stack(List<Layer> layers, Layer head) {
    static final String BUILT_IN = "built-in";
    static final String BUILT_IN_PREFIX = BUILT_IN + ":";

    /** A mod that cannot be stacked is left out, with a problem, so that its files cause no more of them. */
    static Stack read(PackSources given, CatalogMerger merger, Problems problems) {
        Layer glimpse = given.mods().isEmpty() ? null : glimpse(given);
        String prefix = glimpse == null || glimpse.manifest().base() != null ? "" : glimpse.id() + ":";
        Problems ofHand = new Problems();
        Layer inHand = layer(given, prefix, merger, ofHand);
        boolean isMod = inHand.manifest().base() != null
                || (inHand.roots().stream().allMatch(root -> root.get(Layer.MANIFEST) == null)
                        && merger.unreadFileHolds(BUILT_IN));
        Layer game = isMod ? layer(PackSources.builtIn(), BUILT_IN_PREFIX, merger, problems) : inHand;
        List<Layer> mods = new ArrayList<>(isMod ? List.of(inHand) : List.of());
        for (PackSources mod : given.mods()) {
            String id = glimpse(mod).id();
            Problems ofManifest = new Problems();
            Layer layer = layer(
                    mod, (id.isEmpty() ? "mod " + (given.mods().indexOf(mod) + 1) : id) + ":", merger, ofManifest);
            if (ofManifest.isEmpty()) {
                mods.add(layer);
            } else if (layer.roots().size() == mod.catalogs().size() || !id.isEmpty()) {
                problems.addAll(ofManifest.list());
            }
        }
        List<Layer> layers = mods.isEmpty()
                ? List.of(game)
                : new StackOrder(game, () -> glimpse(PackSources.builtIn()).id(), problems).of(mods);
        Layer head = layers.contains(inHand) && !inHand.onlyTranslates() ? inHand : game;
        if (!head.equals(inHand)) {
            // Those of the head's manifest are found with the rest of the catalog.
            problems.addAll(ofHand.list());
        }
        return new Stack(layers, head);
    }

    private static Layer layer(PackSources files, String prefix, CatalogMerger merger, Problems ofManifest) {
        PackSources named = files.prefixed(prefix);
        return Layer.of(prefix, named, merger.parse(named.catalogs()), ofManifest);
    }

    /** Enough of a pack to know its id, which the paths of its files are about to get. */
    private static Layer glimpse(PackSources files) {
        Problems later = new Problems();
        List<Node.Mapping> roots = new CatalogMerger(later)
                .parse(files.catalogs().stream()
                        .filter(file -> file.text().contains(Layer.MANIFEST))
                        .toList());
        return Layer.of("", files, roots, later);
    }

    public Layer game() {
        return layers.get(0);
    }

    /** Those that worlds and saves record. */
    public List<StackedMod> mods() {
        return layers.stream()
                .skip(1)
                .filter(layer -> !layer.onlyTranslates())
                .map(layer -> new StackedMod(layer.id(), layer.manifest().version()))
                .toList();
    }

    /** The files of one kind in every pack, the game's first. */
    public List<SourceFile> all(Function<PackSources, List<SourceFile>> kind) {
        return layers.stream()
                .flatMap(layer -> kind.apply(layer.files()).stream())
                .toList();
    }

    /** What an author is answerable for: the mods, or the game if there are none. */
    public List<Layer> own() {
        return layers.subList(Math.min(1, layers.size() - 1), layers.size());
    }

    public List<SourceFile> own(Function<PackSources, List<SourceFile>> kind) {
        return own().stream()
                .flatMap(layer -> kind.apply(layer.files()).stream())
                .toList();
    }

    /** The place in the stack of the pack that holds this. What the engine supplies counts as the game's. */
    public int indexOf(Position at) {
        return indexOf(at.source().path());
    }

    /** Where a file lies, by the path that problems show. Empty if its pack is in no folder. */
    public Optional<Path> onDisk(String path) {
        return layers.get(indexOf(path)).onDisk(path);
    }

    private int indexOf(String path) {
        int found = 0;
        for (int i = 0; i < layers.size(); i++) {
            String prefix = layers.get(i).prefix();
            if (prefix.isEmpty() ? !path.startsWith(BUILT_IN_PREFIX) : path.startsWith(prefix)) {
                found = i;
                if (!prefix.isEmpty()) {
                    break;
                }
            }
        }
        return found;
    }

    /** The places of the packs that the one at this place builds on: the game, and the mods that it needs at any remove. */
    public SortedSet<Integer> builtOn(int index) {
        SortedSet<Integer> places = new TreeSet<>();
        Set<String> needed = new HashSet<>();
        for (int place = index; place >= 0; place--) {
            Manifest manifest = layers.get(place).manifest();
            if (place == index || place == 0 || needed.contains(manifest.id())) {
                places.add(place);
                needed.addAll(manifest.requires().keySet());
                Optional.ofNullable(manifest.base()).ifPresent(needed::add);
            }
        }
        return places.headSet(index);
    }

    public Layer layerOf(Position at) {
        return layers.get(indexOf(at));
    }

    /** The order of packs can change what they mean. The names of a pack's files and their order cannot. */
    String contentHash() {
        Hasher hasher = Hashing.sha256().newHasher();
        for (Layer layer : layers) {
            if (!layer.onlyTranslates()) {
                if (!layer.equals(game())) {
                    hasher.putByte((byte) 1);
                }
                Stream.of(layer.files().catalogs(), layer.files().rules())
                        .flatMap(List::stream)
                        .map(SourceFile::text)
                        .sorted()
                        .forEach(text -> hasher.putBytes(text.getBytes(StandardCharsets.UTF_8))
                                .putByte((byte) 0));
            }
        }
        return hasher.hash().toString();
    }
}
