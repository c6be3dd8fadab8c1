package dev.landwright.language.text;

import static dev.landwright.language.TextKind.*;

import dev.landwright.language.TextKind;
import dev.landwright.location.Crossing;
import dev.landwright.pack.LocationKind;
import dev.landwright.pack.catalog.Catalog;
import dev.landwright.pack.catalog.DataField;
import dev.landwright.pack.catalog.Manifest;
import dev.landwright.pack.catalog.Names;
import dev.landwright.pack.catalog.citadel.CitadelCatalog;
import dev.landwright.pack.catalog.play.Effects;
import dev.landwright.pack.catalog.play.EngineBlocker;
import dev.landwright.pack.catalog.play.KnowledgeProfile;
import dev.landwright.pack.catalog.play.PlayCatalog;
import dev.landwright.pack.catalog.play.TravelProfile;
import dev.landwright.pack.load.LoadedPack;
import dev.landwright.pack.play.ActivitySource;
import dev.landwright.pack.play.ControlRoute;
import dev.landwright.pack.play.ControlState;
import dev.landwright.pack.play.Handling;
import dev.landwright.pack.play.ModifierScope;
import dev.landwright.pack.play.SiteState;
import dev.landwright.pack.play.Stage;
import dev.landwright.pack.play.Tenure;
import dev.landwright.yaml.Datum;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Lists every text of a catalog that a player can see, and a name for each id that has none. */
public final class PackTexts {
    private final List<Text> texts = new ArrayList<>();

    private PackTexts() {}

    /** By kind and id. */
    public static List<Text> of(LoadedPack pack) {
        Catalog catalog = pack.catalog();
        PackTexts all = new PackTexts();
        Manifest titled = (pack.stack().head().isBare()
                        ? pack.stack().game()
                        : pack.stack().head())
                .manifest();
        all.add(MAP, "title", titled.name(), titled.description());
        all.addWorld(catalog);
        all.addPlaces(catalog);
        Optional.ofNullable(catalog.play()).ifPresent(all::addPlay);
        Optional.ofNullable(catalog.citadel()).ifPresent(all::addCitadel);
        return all.texts.stream()
                .distinct()
                .sorted(Comparator.comparing(Text::kind).thenComparing(Text::id).thenComparing(Text::source))
                .toList();
    }

    private void addWorld(Catalog catalog) {

        Optional.ofNullable(catalog.story().zones()).ifPresent(zones -> add(MAP, "zone", zones.name()));
        Optional.ofNullable(catalog.map().roads()).ifPresent(roads -> add(MAP, "road", roads.name()));
        catalog.map().stains().forEach((id, stain) -> add(MAP, "stain." + id, stain.name()));
        addIds(LOCATION_KIND, List.of(LocationKind.values()));
        addIds(TAG, catalog.tags().keySet());
        addIds(FACT, catalog.facts().keySet());
        catalog.families().forEach((id, family) -> add(FAMILY, id, family.name()));
        catalog.classes().forEach((id, each) -> {
            add(CLASS, id, each.name(), each.description());
            addData(catalog.data().classes(), each.data());
        });
        catalog.features().forEach((id, template) -> {
            add(TEMPLATE, id, template.name(), template.description());
            addData(catalog.data().features(), template.data());
        });
        catalog.parameters().forEach((id, parameter) -> {
            add(PARAMETER, id, Optional.ofNullable(parameter.name()).orElse(spelt(id)), parameter.description());
            parameter.choices().keySet().forEach(choice -> add(PARAMETER, id + "." + choice, spelt(choice)));
        });
    }

    private void addData(Map<String, DataField> fields, Map<String, Datum> stated) {
        fields.forEach((id, field) -> {
            if (field.shown() != DataField.Shown.NEVER) {
                add(DATA, id, spelt(id));
                String value =
                        Optional.ofNullable(stated.get(id)).map(Datum::text).orElse(field.default_());
                if (field.type() == DataField.Type.TEXT && value != null) {
                    add(DATA, value, value);
                }
            }
        });
    }

    private void addPlaces(Catalog catalog) {
        Names names = catalog.names();
        Stream.concat(
                        names.locations().values().stream(),
                        Stream.of(names.provinces(), names.areas(), names.regions())
                                .flatMap(forms -> Stream.of(forms.land(), forms.water())))
                .flatMap(List::stream)
                .filter(form -> !form.equals("*"))
                .forEach(form -> add(PLACE, form, form));
        catalog.byHand().values().stream()
                .flatMap(sheet -> sheet.edits().stream())
                .flatMap(line -> Stream.ofNullable(line.name()))
                .forEach(name -> add(PLACE, name, name));
    }

    private void addPlay(PlayCatalog play) {
        Stream.of(
                        Stage.values(),
                        Handling.values(),
                        SiteState.values(),
                        ControlState.values(),
                        ControlRoute.values(),
                        Tenure.values())
                .forEach(states -> addIds(STATE, List.of(states)));
        addIds(CROSSING, List.of(Crossing.values()));
        addIds(ACTIVITY_SOURCE, List.of(ActivitySource.values()));
        addIds(MODIFIER_SCOPE, List.of(ModifierScope.values()));
        addIds(ACTIVITY_FAMILY, play.activityFamilies().keySet());
        addIds(FACT, List.of("quality", "strength", "risk", TravelProfile.SEA_CROSSING));
        addKnowledge(play.knowledge());
        play.blockers().forEach((code, wording) -> add(BLOCKER, code, wording));
        Stream.of(EngineBlocker.values())
                .filter(code -> !play.blockers().containsKey(code.toString()))
                .forEach(code -> add(BLOCKER, code.toString(), code.wording()));
        play.holdings().forEach((id, holding) -> {
            if (!holding.secret()) {
                add(HOLDING, id, holding.name());
                addIds(HOLDING_GROUP, List.of(holding.group()));
            }
        });
        play.channels().forEach((id, channel) -> add(CHANNEL, id, channel.name(), channel.description()));
        play.sites().forEach((id, site) -> add(SITE, id, site.name(), site.description()));
        play.designations().forEach((id, designation) -> add(DESIGNATION, id, designation.name()));
        play.endings().forEach((id, ending) -> add(ENDING, id, ending.name(), ending.description()));
        play.allChains().forEach(chain -> add(CHAIN, chain.id(), chain.name(), chain.description()));
        play.triggers().forEach((id, trigger) -> {
            add(TRIGGER, id, trigger.name());
            addKept(id, trigger.effects());
        });
        play.activities().forEach((id, activity) -> {
            add(ACTIVITY, id, activity.name(), activity.description());
            addKept(id, activity.effects());
        });
        play.features().forEach((template, own) -> {
            own.labels().forEach((stage, label) -> add(LABEL, template + "." + stage, label));
            own.activities().forEach((id, variation) -> {
                add(ACTIVITY, id + "." + template, variation.name(), variation.description());
                addKept(id + "." + template, variation.effects());
            });
        });
    }

    private void addKnowledge(KnowledgeProfile knowledge) {
        addIds(STATE, knowledge.ladder().keySet());
        add(LABEL, "defaultHint", knowledge.defaultHint());
        knowledge.levels().keySet().forEach(level -> add(RESOURCE_LEVEL, level, level));
        knowledge.resources().forEach((id, resource) -> {
            add(RESOURCE, id, resource.name());
            add(RESOURCE_SIGN, id, resource.sign());
        });
    }

    private void addKept(String owner, Effects effects) {
        effects.keeps().forEach((key, kept) -> add(MODIFIER, owner + "." + key, kept.name()));
    }

    private void addCitadel(CitadelCatalog citadel) {
        Stream.of(
                        citadel.buildings(),
                        citadel.shapes(),
                        citadel.terrains(),
                        citadel.deposits(),
                        citadel.hazards(),
                        citadel.features(),
                        citadel.axes(),
                        citadel.energySources(),
                        citadel.siteTraits(),
                        citadel.goods(),
                        citadel.planetTypes())
                .forEach(section -> addIds(CITADEL, section.keySet()));
        citadel.shapes().forEach((id, shape) -> add(CITADEL, id, null, shape.description()));
        citadel.features().forEach((id, feature) -> add(CITADEL, id, null, feature.description()));
        citadel.siteTraits().forEach((id, trait) -> add(CITADEL, id, null, trait.description()));
    }

    private void addIds(TextKind kind, Collection<?> ids) {
        ids.forEach(id -> add(kind, id.toString(), spelt(id.toString())));
    }

    private void add(TextKind kind, String id, @Nullable String name, @Nullable String description) {
        add(kind, id, name);
        add(DESCRIPTION, kind + "." + id, description);
    }

    private void add(TextKind kind, String id, @Nullable String source) {
        if (source != null && !source.isBlank()) {
            texts.add(new Text(kind, id, source));
        }
    }

    /** "Forest edge", for ForestEdge, forestEdge, forest-edge or FOREST_EDGE. */
    private static String spelt(String id) {
        String words = id.replaceAll("(?<=\\p{Ll})(?=\\p{Lu})|[-_]", " ");
        int first = words.isEmpty() ? 0 : words.offsetByCodePoints(0, 1);
        return words.substring(0, first).toUpperCase(Locale.ROOT)
                + words.substring(first).toLowerCase(Locale.ROOT);
    }
}
