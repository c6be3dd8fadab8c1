package dev.landwright.pack.catalog;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import com.google.common.collect.Streams;
import dev.landwright.expression.Formula;
import dev.landwright.pack.PlacedBy;
import dev.landwright.source.Position;
import dev.landwright.source.Problems;
import dev.landwright.wording.Numbers;
import dev.landwright.yaml.Default;
import dev.landwright.yaml.Doc;
import dev.landwright.yaml.Id;
import dev.landwright.yaml.Ids;
import dev.landwright.yaml.Range;
import dev.landwright.yaml.Ref;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One thing in which the starts must be alike: a sum over each one's share, or over all that lies near it. */
public record FairnessMeasure(
        @Id String id,
        Position position,

        @Doc("Write share, to sum over each start's share. Or else state within.") @Nullable
        Scope per,

        @Doc("Sums over all that lies within so many hops of each start.") @Default("0") @Range(min = 0, max = 6)
        int within,

        @Doc("What each Location adds.") @Nullable @Ref("facts")
        Formula locations,

        @Doc("What each Feature of these families adds, from its Location's facts.")
        Map<@Ref("families") String, @Ref("facts") Formula> families,

        @Doc("The same for single templates, in place of their family's.")
        Map<@Ref("features") String, @Ref("facts") Formula> features,

        @Doc("The lowest score that a start may have. It must be stated where Features count.")
        @Nullable
        @Range(min = 0, max = 1e9)
        Double least,

        @Doc(
                "The templates that raise a start that is behind. Default: those that count, and that no draw, chance, most or number limits.")
        List<@Ref("features") String> topUp,

        @Doc("How far the worst start may lie below the best: 0.15 means that it scores at least 85% as much.")
        @Default("0.15")
        @Range(min = 0, max = 1)
        double tolerance) {

    private static final double ROUNDING = 1e-9;

    public boolean isOfShares() {
        return per != null;
    }

    public boolean countsFeatures() {
        return !families.isEmpty() || !features.isEmpty();
    }

    /** Null if its Features do not count. */
    public @Nullable Formula worthOf(FeatureTemplate template) {
        return features.containsKey(template.id()) ? features.get(template.id()) : families.get(template.family());
    }

    /** Whether a start may have that score, beside one that has the best. */
    public boolean allows(double score, double best) {
        return score + ROUNDING >= needed(best);
    }

    public double needed(double best) {
        return Math.max(requireNonNullElse(least, 0.0), (1 - tolerance) * best);
    }

    /** The ids of the templates that top a start up, sorted. */
    public List<String> topUpIn(Catalog catalog) {
        return catalog.templates().stream()
                .filter(template -> topUp.isEmpty()
                        ? worthOf(template) != null && isPlentiful(template, catalog)
                        : topUp.contains(template.id()))
                .map(FeatureTemplate::id)
                .toList();
    }

    /** A slot passes over draws and ceilings, so it takes only what has none unless the author says so. */
    private static boolean isPlentiful(FeatureTemplate template, Catalog catalog) {
        return template.placedBy() == PlacedBy.SCORE
                && catalog.draws().values().stream()
                        .noneMatch(draw -> draw.from().containsKey(template.id()))
                && Stream.concat(
                                catalog.limitsOf(template).counts().stream(),
                                requireNonNull(catalog.families().get(template.family())).count().stream())
                        .filter(count -> count.scope() != Scope.LOCATION || count.within() > 0)
                        .allMatch(count -> count.chance() == 1 && count.ceiling() == Integer.MAX_VALUE);
    }

    /** The slot that one Feature of a top-up fills. */
    public Reservation slotFor(List<String> templates) {
        return new Reservation(id, position, templates, within, 1, null, 1);
    }

    public Stream<Formula> formulas() {
        return Streams.concat(Stream.ofNullable(locations), families.values().stream(), features.values().stream());
    }

    /** As in "within 3 hops". */
    public String reach() {
        return isOfShares() ? "in its share" : "within " + Numbers.count(within, "hop");
    }

    void check(Catalog catalog, Problems problems) {
        Ids.checkSpelling(id, position, problems);
        if (per == null ? within == 0 : per != Scope.SHARE || within > 0) {
            problems.add(position, id + " needs either per: share or a number of hops, as in within: 3.");
        }
        if (locations == null && !countsFeatures()) {
            problems.add(position, id + " measures nothing. Say what counts under locations, families or features.");
        }
        if (countsFeatures() && least == null) {
            problems.add(
                    position,
                    id + " counts Features, so it needs the score that every start is brought up to, as in least: 6.");
        }
        for (String template : topUp) {
            if (worthOf(catalog.template(template)) == null) {
                problems.add(
                        position,
                        template + " adds nothing to " + id + ", so it cannot top a start up. List it under features.");
            } else if (catalog.template(template).placedBy() == PlacedBy.SOURCE) {
                problems.add(position, template + " is a source, so it cannot top a start up.");
            }
        }
    }
}
