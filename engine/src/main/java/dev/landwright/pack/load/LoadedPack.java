package dev.landwright.pack.load;

import com.google.common.collect.ImmutableMap;
import com.google.common.collect.Maps;
import dev.landwright.pack.Pack;
import dev.landwright.pack.Parameter;
import dev.landwright.pack.StackedMod;
import dev.landwright.pack.catalog.Catalog;
import dev.landwright.problem.ProblemException;
import dev.landwright.source.Problems;
import dev.landwright.source.SourceFile;
import dev.landwright.wording.Known;
import dev.landwright.wording.Numbers;
import dev.landwright.yaml.Binder;
import dev.landwright.yaml.Ids;
import dev.landwright.yaml.Node;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * The definitions of a game's pack, as its mods leave them. Its rules are still text. Immutable.
 *
 * @param files as they were given
 * @param ruleChanges of each pack of the stack, in its order
 * @param overridings of values; the rule book has those of rules
 * @param contentHash of the text of every catalog and rule file
 */
public record LoadedPack(
        Catalog catalog,
        Ids ids,
        PackSources files,
        Stack stack,
        List<RuleChanges> ruleChanges,
        List<Overriding> overridings,
        String contentHash,
        List<Parameter> parameters)
        implements Pack {
    @Override
    public String id() {
        return catalog.pack().id();
    }

    @Override
    public String version() {
        return catalog.pack().version();
    }

    @Override
    public List<StackedMod> mods() {
        return stack.mods();
    }

    /** The files of every language, those that count for most last. */
    public List<SourceFile> translations() {
        return stack.all(PackSources::translations);
    }

    /** The catalog as its files write it, before any value is worked out. */
    public Node.Mapping tree() {
        return (Node.Mapping) Objects.requireNonNull(ids.root());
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
        return read(files, Map.of(), null, problems);
    }

    /** As {@link #read}, but sharing the files and definitions of this sound pack that are unchanged. */
    public LoadedPack reread(PackSources edited, Problems problems) {
        return read(edited, Map.of(), this, problems);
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
        LoadedPack pack = read(files, values, this, problems);
        problems.throwIfAny();
        return pack;
    }

    private static LoadedPack read(
            PackSources files, Map<String, Double> values, @Nullable LoadedPack earlier, Problems problems) {
        CatalogMerger merger = new CatalogMerger(problems, earlier == null ? List.of() : earlier.stack.layers());
        Stack stack = Stack.read(files, merger, problems);
        Node.Mapping merged = TableChanges.merge(stack, merger);
        Problems ofValues = new Problems();
        List<Parameter> parameters = Parameters.read(merged, values, ofValues);
        Node tree = Parameters.asFacts(merged, parameters, ofValues);
        Ids ids = Ids.of(tree, merger.removals(), merger.unread())
                .withParameters(valuesOf(parameters))
                .stacked(stack::indexOf);
        if (earlier != null) {
            ids.takeOver(earlier.ids);
        }
        Node tidy = merger.removals().isEmpty() ? tree : new RemovedReferences(ids).cut(tree);
        Catalog catalog = new Binder(ids, ofValues, true).bind(tidy, Catalog.class);
        if (ofValues.isEmpty() && merger.unread().isEmpty()) {
            catalog.check(ids, ofValues);
        }
        // Without its parameters, every number that is worked out from them would look wrong too.
        if (!merger.unreadFileHolds(Parameters.SECTION)) {
            problems.addAll(ofValues.list());
        }
        return new LoadedPack(
                catalog,
                ids,
                files,
                stack,
                merger.ruleChanges(),
                merger.overridings(),
                stack.contentHash(),
                parameters);
    }
}
