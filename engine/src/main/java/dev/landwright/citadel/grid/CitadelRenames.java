package dev.landwright.citadel.grid;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.landwright.pack.catalog.citadel.CitadelCatalog;
import dev.landwright.wording.IdChanges;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;

/** Gives a citadel's document the ids that the pack has now. It works on the tree, so a host's keys stay where they are. */
public final class CitadelRenames {

    private final CitadelCatalog catalog;
    private final IdChanges changes = new IdChanges("citadel.renames");

    public CitadelRenames(CitadelCatalog catalog) {
        this.catalog = catalog;
    }

    /** Whatever is out of shape is left for the reader to report. */
    public JsonNode appliedTo(JsonNode stored) {
        JsonNode document = stored.deepCopy();
        CitadelCatalog.Renames old = catalog.renames();
        rename(document.path("site"), "shape_class", ids("shape class", catalog.shapes(), old.shapes()));
        rename(
                document.path("energy"),
                "source",
                ids("source of energy", catalog.energySources(), old.energySources()));
        for (JsonNode building : document.path("buildings")) {
            rename(building, "kind", ids("building", catalog.buildings(), old.buildings()));
        }
        for (JsonNode plot : document.path("plots")) {
            rename(plot, "terrain", ids("terrain", catalog.terrains(), old.terrains()));
            rename(plot.path("deposit"), "resource", ids("deposit", catalog.deposits(), old.deposits()));
            rename(plot.path("hazard"), "kind", ids("hazard", catalog.hazards(), old.hazards()));
            rename(plot.path("feature"), "id", ids("landmark", catalog.features(), old.features()));
            if (plot.path("axes") instanceof ObjectNode axes) {
                UnaryOperator<String> axis = ids("axis", catalog.axes(), old.axes());
                ObjectNode scores = axes.deepCopy();
                axes.removeAll();
                scores.properties().forEach(score -> axes.set(axis.apply(score.getKey()), score.getValue()));
            }
        }
        if (document.path("site_traits") instanceof ArrayNode traits) {
            UnaryOperator<String> trait = ids("site trait", catalog.siteTraits(), old.siteTraits());
            for (int i = 0; i < traits.size(); i++) {
                if (traits.get(i).isTextual()) {
                    traits.set(i, trait.apply(traits.get(i).asText()));
                }
            }
        }
        return document;
    }

    public List<String> notes() {
        return changes.notes();
    }

    private UnaryOperator<String> ids(String noun, Map<String, ?> defined, Map<String, String> renames) {
        return changes.of("citadel " + noun, defined, renames);
    }

    private static void rename(JsonNode holder, String key, UnaryOperator<String> current) {
        if (holder instanceof ObjectNode object && object.path(key).isTextual()) {
            object.put(key, current.apply(object.path(key).asText()));
        }
    }
}
