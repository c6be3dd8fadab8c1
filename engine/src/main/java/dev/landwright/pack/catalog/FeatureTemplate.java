package dev.landwright.pack.catalog;

import dev.landwright.expression.Formula;
import dev.landwright.pack.Discovery;
import dev.landwright.pack.LocationKind;
import dev.landwright.pack.PlacedBy;
import dev.landwright.source.Position;
import dev.landwright.source.Problems;
import dev.landwright.wording.Suggestions;
import dev.landwright.yaml.Datum;
import dev.landwright.yaml.Default;
import dev.landwright.yaml.Doc;
import dev.landwright.yaml.Id;
import dev.landwright.yaml.Range;
import dev.landwright.yaml.Ref;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A kind of Feature, and how it competes for a place. Its gate is in the rules. Null stands for its rarity's value. */
public record FeatureTemplate(
        @Id String id,
        Position position,

        @Doc("The name that players see once it is discovered.")
        String name,

        String description,

        @Doc("Gives its map symbol and a shared budget.") @Ref("families")
        String family,

        @Doc("Gives the budget, spacing and limits that the template does not state.") @Ref("rarities")
        String rarity,

        @Doc("The kinds of Location that it may stand on.") List<LocationKind> kinds,

        @Doc(
                "By score in the world's queue; only where a synergy favours it; first, as a source of pressure; only in reservations; or only where it is pinned by hand.")
        @Default("score")
        PlacedBy placedBy,

        @Doc("How much each fact counts for or against a Location. With none, all suit it alike.")
        Map<@Ref("facts") String, @Range(min = -1000, max = 1000) Double> weights,

        @Doc("The least static score, suitability x noise x story bias, at which it is placed.")
        @Default("0")
        @Range(min = 0, max = 1)
        double minScore,

        @Doc("How many there are, in the world or in each part of it. Default: its rarity's.")
        List<Count> count,

        @Doc("The most for each 1,000 Locations of its surface, rounded up. 0 disables the template.")
        @Nullable
        @Range(min = 0, max = 10_000)
        Double budget,

        @Doc("The fewest that a world should have. Short for count: {least: ...}.")
        @Default("0")
        @Range(min = 0, max = 100_000)
        int minCount,

        @Doc("The fewest hops between two of them: a hard limit.") @Nullable @Range(min = 0, max = 30)
        Integer minSpacing,

        @Doc("Nearer than this, the score falls. Default: twice minSpacing.") @Nullable @Range(min = 0, max = 60)
        Integer preferredSpacing,

        @Doc("Above 1, it needs a minSpacing of 0.") @Default("1") @Range(min = 1, max = 10)
        int maxPerLocation,

        @Doc("The most of them in one Province. Default: its rarity's.") @Nullable @Range(min = 0)
        Integer maxPerProvince,

        @Doc("The most of them in one Area. Default: its rarity's.") @Nullable @Range(min = 0)
        Integer maxPerArea,

        @Doc("The most of them in one Region. Default: its rarity's.") @Nullable @Range(min = 0)
        Integer maxPerRegion,

        @Doc("Names by which conflict rules can speak of several templates at once.")
        List<@Ref("conflictTags") String> conflictTags,

        @Doc("Names by which synergy and start rules can speak of several templates at once.")
        List<@Ref("synergyTags") String> synergyTags,

        @Doc("How hard it is to find.") @Default("30") @Range(min = 0, max = 100)
        double discoveryDifficulty,

        @Doc("How hard it is to take its measure. Formulas of play read it.") @Default("30") @Range(min = 0, max = 100)
        double surveyDifficulty,

        @Doc("How hard it is to deal with. Formulas of play read it.") @Default("30") @Range(min = 0, max = 100)
        double interactionDifficulty,

        @Doc("How well the player knows it when a game begins.") @Default("Hidden")
        Discovery defaultDiscoveryState,

        @Doc("The danger of the Feature, 0 to 100, from its Location's facts.") @Default("0") @Ref("facts")
        Formula risk,

        @Doc("The game's own values: text, numbers, or formulas over its Location's facts.")
        Map<@Ref(DataFields.OF_FEATURES) String, @Ref("facts") @Datum.DeclaredIn(DataFields.OF_FEATURES) Datum> data,

        @Doc("For a source: the pressure that it spreads.") @Nullable
        Influence influence,

        @Doc("The Features that must stand near it, or lead to it in a trail.")
        Map<String, Reservation> clues,

        @Doc("Makes it a cluster or a line over several Locations.") @Nullable
        Span span,

        @Doc("How it changes the land, once all Features are placed: one effect, or a list.")
        List<LandEffect> effects) {

    /** What the measure {@code source.influence} is made from. */
    public record Influence(
            @Doc("Its value at the source.") @Range(min = 0, max = 100)
            double strength,

            @Doc("The hops at which it has fallen to 0.") @Range(min = 1, max = 30)
            int reach,

            @Doc("Keeps it apart from other kinds, in the measures source.influence.KIND and source.hops.KIND.")
            @Default("")
            String kind) {

        /** It falls evenly with each hop. */
        public double at(int hops) {
            return strength * Math.max(0, reach - hops) / reach;
        }

        private void checkIsRead(FeatureTemplate source, Catalog catalog, Problems problems) {
            Set<String> read = catalog.sourceKinds();
            if (!read.contains(kind)) {
                problems.add(
                        source.position,
                        "No fact measures influence of the kind \"" + kind + "\"." + Suggestions.hint(kind, read)
                                + " A fact reads it with measure: " + Measure.SOURCE_INFLUENCE.idFor(kind) + ".");
            }
        }
    }

    /** Whether its Features name a whole: it has parts, or a trail that leads to it. */
    public boolean makesWholes() {
        return span != null || clues.values().stream().anyMatch(clue -> clue.trail() > 1);
    }

    void check(Catalog catalog, Problems problems) {
        if (kinds.isEmpty()) {
            problems.add(
                    position, id + " needs the kinds of Location that it may stand on, as in kinds: [land-inland].");
        }
        if (!weights.isEmpty() && weights.values().stream().noneMatch(weight -> weight > 0)) {
            problems.add(position, id + " needs at least one positive weight, or it suits no Location.");
        }
        if (influence != null && placedBy != PlacedBy.SOURCE) {
            problems.add(position, id + " has an influence, which only a source can have. Add placedBy: source.");
        } else if (influence != null && !influence.kind.isEmpty()) {
            influence.checkIsRead(this, catalog, problems);
        }
        if (span != null) {
            span.check(this, problems);
        }
        if (effects.size() > LandEffect.MOST) {
            problems.add(
                    position, id + " has " + effects.size() + " effects, over the limit of " + LandEffect.MOST + ".");
        }
        effects.forEach(effect -> effect.check(problems));
        if (maxPerLocation > 1 && catalog.limitsOf(this).minSpacing() > 0) {
            problems.add(position, id + " can never reach its maxPerLocation unless its minSpacing is 0.");
        }
        count.forEach(each -> each.check(problems));
        clues.values().forEach(clue -> clue.checkAsClue(catalog, problems));
    }
}
