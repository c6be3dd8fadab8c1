package dev.landwright.pack.load;

import static java.util.stream.Collectors.joining;

import com.google.common.base.Suppliers;
import dev.landwright.pack.catalog.Manifest;
import dev.landwright.source.Position;
import dev.landwright.source.Problems;
import dev.landwright.wording.Suggestions;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Holds mods to what their manifests ask, and orders them by that and then by the user's list. */
final class StackOrder {
    private final Layer game;
    private final Supplier<String> builtInId;
    private final Problems problems;
    private final Map<String, Layer> byId = new LinkedHashMap<>();

    StackOrder(Layer game, Supplier<String> builtInId, Problems problems) {
        this.game = game;
        this.builtInId = Suppliers.memoize(builtInId::get);
        this.problems = problems;
    }

    /** The game, then those of the mods that can be stacked on it. */
    List<Layer> of(List<Layer> listed) {
        for (Layer mod : listed) {
            // The pack in hand may keep its base's id, so that the base's saves open under it without a note.
            Layer rival = mod.id().equals(game.id())
                            && !mod.prefix().isEmpty()
                            && mod.manifest().base() != null
                    ? game
                    : byId.putIfAbsent(mod.id(), mod);
            if (rival != null) {
                problems.add(
                        mod.at("id", ""),
                        "Two packs of the stack have the id \"" + mod.id() + "\", in the versions "
                                + rival.manifest().version() + " and "
                                + mod.manifest().version()
                                + ". Leave one out, or give it an id of its own.");
            }
        }
        List<Layer> waiting = new ArrayList<>(byId.values());
        waiting.removeIf(mod -> !hasBase(mod) || !hasWhatItRequires(mod));
        waiting.forEach(this::checkRefusals);
        List<Layer> stacked = new ArrayList<>(List.of(game));
        while (!waiting.isEmpty()) {
            Optional<Layer> ready = waiting.stream()
                    .filter(mod -> earlier(mod).noneMatch(waiting::contains))
                    .findFirst();
            if (ready.isEmpty()) {
                reportCircle(waiting);
                break;
            }
            Layer next = ready.get();
            waiting.remove(next);
            if (needed(next).allMatch(stacked::contains)) {
                stacked.add(next);
            }
        }
        return List.copyOf(stacked);
    }

    private @Nullable Layer named(String id) {
        boolean isGame = id.equals(game.id())
                || (id.equals(Stack.BUILT_IN)
                        && (game.prefix().equals(Stack.BUILT_IN_PREFIX)
                                || game.id().equals(builtInId.get())));
        return isGame ? game : byId.get(id);
    }

    private Stream<Layer> needed(Layer mod) {
        Manifest manifest = mod.manifest();
        return found(Stream.concat(Stream.ofNullable(manifest.base()), manifest.requires().keySet().stream()));
    }

    private Stream<Layer> earlier(Layer mod) {
        return Stream.concat(needed(mod), found(mod.manifest().after().stream()));
    }

    private Stream<Layer> found(Stream<String> ids) {
        return ids.flatMap(id -> Stream.ofNullable(named(id)));
    }

    private boolean hasBase(Layer mod) {
        String base = mod.manifest().base();
        if (base == null) {
            // The manifest of the pack in hand may be what could not be read.
            return mod.prefix().isEmpty()
                    || refuse(
                            mod.at("id", ""),
                            "\"" + mod.id() + "\" has no base, so it is a game and not a mod. Load it as the pack"
                                    + " (--pack), or add \"base: " + game.id() + "\" under \"pack:\".");
        }
        if (named(base) != null) {
            return true;
        }
        String advice = base.matches(".*[/\\\\].*")
                ? " A base is the id in a pack's manifest, never a path."
                : Suggestions.nearest(
                                base,
                                Stream.concat(Stream.of(Stack.BUILT_IN, game.id()), byId.keySet().stream())
                                        .filter(id -> !id.equals(base) && !id.equals(mod.id()))
                                        .toList())
                        .map(meant -> " Did you mean \"" + meant + "\"?")
                        .orElse("");
        return refuse(
                mod.at("base", ""),
                "This is a mod of \"" + base + "\", which is not loaded." + advice
                        + " Load the game as the pack (--pack) and each mod on top of it (--mod).");
    }

    private boolean hasWhatItRequires(Layer mod) {
        boolean met = true;
        for (Map.Entry<String, String> wanted : mod.manifest().requires().entrySet()) {
            Position at = mod.at("requires", wanted.getKey());
            Layer other = named(wanted.getKey());
            Versions versions = new Versions(wanted.getValue());
            String needs = "\"" + mod.id() + "\" requires \"" + wanted.getKey() + "\"";
            if (!isWellFormed(versions, at)) {
                met = false;
            } else if (other == null) {
                met = refuse(at, needs + ", which is not loaded. Add that mod (--mod), or leave this one out.");
            } else if (!versions.includes(other.manifest().version())) {
                met = refuse(
                        at,
                        needs + " in version " + versions.text() + ", but it is "
                                + other.manifest().version() + " at " + other.at("version", "") + ".");
            }
        }
        return met;
    }

    private void checkRefusals(Layer mod) {
        mod.manifest().refuses().forEach((id, text) -> {
            Position at = mod.at("refuses", id);
            Layer other = named(id);
            Versions versions = new Versions(text);
            if (isWellFormed(versions, at)
                    && other != null
                    && versions.includes(other.manifest().version())) {
                problems.add(
                        at,
                        "\"" + mod.id() + "\" refuses \"" + id + "\", which is loaded in version "
                                + other.manifest().version() + " at " + other.at("id", "")
                                + ". Leave one of them out.");
            }
        });
    }

    private boolean isWellFormed(Versions versions, Position at) {
        return versions.isWellFormed()
                || refuse(
                        at,
                        "\"" + versions.text() + "\" is no range of versions. Write any, 2 for 2 and 2.1 alike,"
                                + " 1.2.. for that or later, or 1.2..3.");
    }

    /** Each that waits has another to wait for, so to follow them leads into a circle. */
    private void reportCircle(List<Layer> waiting) {
        List<Layer> trail = new ArrayList<>();
        Layer mod = waiting.get(0);
        for (;
                !trail.contains(mod);
                mod = earlier(mod).filter(waiting::contains).findFirst().orElseThrow()) {
            trail.add(mod);
        }
        problems.add(
                mod.at("id", ""),
                "No order suits these mods, since each must come after the next: "
                        + trail.subList(trail.indexOf(mod), trail.size()).stream()
                                .map(each -> "\"" + each.id() + "\" (" + each.at("id", "") + "), ")
                                .collect(joining())
                        + "\"" + mod.id() + "\". Drop one of their \"after\" or \"requires\".");
    }

    private boolean refuse(Position at, String message) {
        problems.add(at, message);
        return false;
    }
}
