package dev.landwright.pack.load;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import com.google.common.collect.Maps;
import dev.landwright.pack.Parameter;
import dev.landwright.pack.catalog.ParameterDefinition;
import dev.landwright.source.Position;
import dev.landwright.source.Problems;
import dev.landwright.source.SourceFile;
import dev.landwright.wording.Numbers;
import dev.landwright.yaml.Binder;
import dev.landwright.yaml.Ids;
import dev.landwright.yaml.Node;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** Gives a pack's parameters their values, before the rest of its catalogs is read. */
final class Parameters {
    static final String SECTION = "parameters";
    private static final String FACTS = "facts";
    private static final int MOST = 32;

    private record Declared(Map<String, ParameterDefinition> parameters) {}

    private Parameters() {}

    /** In the order of their ids. Values for other names are passed over. */
    static List<Parameter> read(Node.Mapping catalog, Map<String, Double> values, Problems problems) {
        Node.Entry section = catalog.entries().get(SECTION);
        if (section == null) {
            return List.of();
        }
        Problems ofValues = new Problems();
        Map<String, ParameterDefinition> declared = new TreeMap<>(new Binder(Ids.unchecked(), ofValues)
                .bind(new Node.Mapping(Map.of(SECTION, section), catalog.position()), Declared.class)
                .parameters());
        if (declared.size() > MOST) {
            ofValues.add(section.key().position(), "A pack may have at most " + MOST + " parameters.");
        } else if (ofValues.isEmpty()) {
            declared.values().forEach(each -> each.check(ofValues));
        }
        problems.addAll(ofValues.list());
        return declared.values().stream()
                .map(each -> each.at(values.get(each.id())))
                .toList();
    }

    /** The catalog with a fact for each, which is the same everywhere. So all that can read a fact can read a parameter. */
    static Node.Mapping asFacts(Node.Mapping catalog, List<Parameter> parameters, Problems problems) {
        if (parameters.isEmpty() || !(catalog.get(SECTION) instanceof Node.Mapping declared)) {
            return catalog;
        }
        Map<String, Node.Entry> facts = new LinkedHashMap<>(Binder.mapping(
                        requireNonNullElse(catalog.get(FACTS), Node.Mapping.empty(catalog.position())), FACTS, problems)
                .entries());
        for (Parameter parameter : parameters) {
            Node.Scalar name =
                    requireNonNull(declared.entries().get(parameter.id())).key();
            Node.Entry rival =
                    facts.putIfAbsent(parameter.id(), new Node.Entry(name, factOf(parameter, name.position())));
            if (rival != null) {
                problems.add(
                        name.position(),
                        "\"" + parameter.id() + "\" is already a fact, at "
                                + rival.key().position() + ". Rename one of them.");
            }
        }
        Map<String, Node.Entry> sections = new LinkedHashMap<>(catalog.entries());
        sections.put(FACTS, new Node.Entry(text(FACTS), new Node.Mapping(facts, catalog.position())));
        return new Node.Mapping(sections, catalog.position());
    }

    private static Node factOf(Parameter parameter, Position at) {
        Map<String, String> keys = Map.of(
                "group", SECTION,
                "description", parameter.description(),
                "min", Numbers.exact(parameter.min()),
                "max", Numbers.exact(Math.max(parameter.min(), parameter.max())),
                "formula", Numbers.exact(parameter.value()),
                "fallback", Numbers.exact(parameter.value()));
        return new Node.Mapping(
                Maps.toMap(keys.keySet(), key -> new Node.Entry(text(key), text(requireNonNull(keys.get(key))))), at);
    }

    private static Node.Scalar text(String text) {
        return new Node.Scalar(text, new SourceFile(SECTION, text).at(0), text.length(), false);
    }
}
