package dev.landwright.studio;

import dev.landwright.language.TextKind;
import dev.landwright.language.text.Translation;
import dev.landwright.map.MapParts;
import dev.landwright.pack.catalog.Catalog;
import dev.landwright.pack.catalog.ClassDefinition;
import dev.landwright.pack.catalog.Described;
import dev.landwright.pack.catalog.Surface;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Function;

/** The names, colours and symbols of a pack's definitions. Each list is in the order of its ids. */
record PackLegend(
        String zoneName,
        String zoneColour,
        List<ClassDefinition> classes,
        List<Described> tags,
        List<Fact> facts,
        List<Symbol> families,
        List<Template> templates) {

    record Fact(String id, String group, String description, String unit, Surface on, double min, double max) {}

    /** {@code path} is SVG path data. */
    record Symbol(String id, String name, String colour, String path) {}

    /** {@code at} is the file and line of its definition. */
    record Template(String id, String name, String description, String family, String rarity, String at) {}

    static PackLegend of(Catalog catalog, Translation words) {
        return new PackLegend(
                Optional.ofNullable(catalog.story().zones())
                        .map(zones -> words.text(TextKind.MAP, zones.name()))
                        .orElse(""),
                catalog.map().zoneColour(),
                byId(
                        catalog.classes(),
                        each -> new ClassDefinition(
                                each.id(),
                                each.position(),
                                words.text(TextKind.CLASS, each.name()),
                                words.text(TextKind.DESCRIPTION, each.description()),
                                each.priority(),
                                each.colour(),
                                each.data())),
                byId(catalog.tags(), each -> each),
                byId(
                        catalog.facts(),
                        each -> new Fact(
                                each.id(),
                                each.group(),
                                each.description(),
                                each.unit(),
                                each.on(),
                                each.min(),
                                each.max())),
                byId(
                        catalog.families(),
                        each -> new Symbol(
                                each.id(),
                                words.text(TextKind.FAMILY, each.name()),
                                each.colour(),
                                MapParts.pathOf(each.symbol()))),
                byId(
                        catalog.features(),
                        each -> new Template(
                                each.id(),
                                words.text(TextKind.TEMPLATE, each.name()),
                                words.text(TextKind.DESCRIPTION, each.description()),
                                each.family(),
                                each.rarity(),
                                each.position().toString())));
    }

    private static <T, R> List<R> byId(Map<String, T> definitions, Function<T, R> shown) {
        return new TreeMap<>(definitions).values().stream().map(shown).toList();
    }
}
