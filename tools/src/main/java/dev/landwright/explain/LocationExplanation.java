package dev.landwright.explain;

import com.fasterxml.jackson.annotation.JsonInclude;
import dev.landwright.location.Tile;
import dev.landwright.pack.LocationKind;
import dev.landwright.placement.select.Outcome;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Why a Location has its class and tags, and what became of each template there.
 *
 * @param derivedClass the class that is shown; empty if none matches
 * @param at its centre, as a hand edit writes a point
 * @param tile null unless the world is a grid
 * @param byHand what was set here by hand, in sentences
 * @param data the game's own values of its class
 * @param parentIds of its Province, Area and Region
 * @param figures the parameters, and the facts that read classes, tags or a scope, as they are after any effects; by id
 * @param classes every class of the pack, highest priority first
 * @param tags every tag of the pack, by id
 * @param templates every template of the pack, by id
 * @param changedBy the Features whose effects reach it
 * @param changes the facts that effects changed, here or through a formula that looks around
 * @param start null if the pack has none
 * @param warnings where the stored world and the pack in hand disagree
 */
public record LocationExplanation(
        String locationId,
        String name,
        LocationKind kind,
        String derivedClass,
        int capacity,
        String at,
        @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable Tile tile,
        List<String> byHand,
        Map<String, Object> data,
        List<String> parentIds,
        List<Figure> figures,
        List<Label> classes,
        List<Label> tags,
        List<Standing> templates,
        List<String> changedBy,
        List<Change> changes,
        @Nullable StartStanding start,
        List<String> warnings) {

    /** Gates and scores saw the fact as it was {@code before}; classes and tags see it {@code after}. */
    public record Change(String fact, double before, double after) {}
    /** {@code origin} is its formula, or else says where the value comes from. */
    public record Figure(String fact, double value, String origin) {}

    /** A class or a tag, with each rule that could give it. If {@code byHand}, a hand edit decided and no rule did. */
    public record Label(String id, boolean given, boolean byHand, List<RuleTrace> rules) {}

    /** {@link Explainer#feature} tells more. */
    public record Standing(String templateId, Outcome outcome, String reason) {}
}
