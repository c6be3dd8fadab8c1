package dev.landwright.dossier.writing;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.ImmutableMap;
import dev.landwright.dossier.Activity;
import dev.landwright.dossier.FeatureDossier;
import dev.landwright.dossier.LocationDossier;
import dev.landwright.dossier.Named;
import dev.landwright.pack.Discovery;
import dev.landwright.pack.catalog.Catalog;
import dev.landwright.pack.catalog.FeatureTemplate;
import dev.landwright.pack.catalog.play.Axes;
import dev.landwright.pack.catalog.play.FeaturePlay;
import dev.landwright.pack.catalog.play.PlayCatalog;
import dev.landwright.pack.play.SiteState;
import dev.landwright.placement.Feature;
import dev.landwright.play.Contribution;
import dev.landwright.play.moves.Channels;
import dev.landwright.play.moves.GameState;
import dev.landwright.play.moves.Reading;
import dev.landwright.play.state.FeatureInPlay;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeSet;

/** Writes what is known of the discovered Features of one Location. */
record FeatureDossiers(GameState game, int index) {

    FeatureDossier of(FeatureInPlay feature, List<Activity> ofLocation) {
        Catalog catalog = game.book().catalog();
        FeatureTemplate template = catalog.template(feature.templateId());
        Axes axes = feature.axes();
        boolean surveyed = axes.discovery() == Discovery.SURVEYED;
        Map<String, Double> grades = ImmutableMap.of(
                "quality",
                feature.truth().quality(),
                "risk",
                feature.truth().risk(),
                "strength",
                feature.truth().strength());
        List<Activity> own = ofLocation.stream()
                .filter(activity -> activity.handle().equals(feature.handle()))
                .toList();
        List<Contribution> effects = Channels.of(game, index, feature);
        return new FeatureDossier(
                game.cell(index).id(),
                feature.handle(),
                game.book().label(feature),
                template.id(),
                template.description(),
                new Named(
                        template.family(),
                        requireNonNull(catalog.families().get(template.family()))
                                .name()),
                game.indexed()
                        .generated(feature.id())
                        .filter(made ->
                                made.locationId().equals(game.cell(index).id()))
                        .map(Feature::point)
                        .orElse(game.cell(index).centroid()),
                axes.stage(),
                axes.discovery(),
                axes.handling(),
                axes.siteState(),
                surveyed ? grades : Map.of(),
                surveyed ? List.of() : List.copyOf(grades.keySet()),
                new Reading(game, index).on(feature).shownData(),
                own.stream().mapToDouble(Activity::progress).max().orElse(0),
                risks(feature),
                own.stream()
                        .flatMap(activity -> activity.blockers().stream())
                        .distinct()
                        .toList(),
                own,
                own.stream()
                        .flatMap(activity -> activity.outcomes().stream())
                        .distinct()
                        .toList(),
                effects,
                effects.stream().map(Contribution::id).distinct().toList());
    }

    private List<FeatureDossier.Risk> risks(FeatureInPlay feature) {
        FeaturePlay own = game.book().playOf(feature);
        if (own == null || !feature.axes().active()) {
            return List.of();
        }
        List<FeatureDossier.Risk> risks = new ArrayList<>();
        if (own.hostile()) {
            risks.add(new FeatureDossier.Risk(FeatureDossier.Risk.Kind.HOSTILE, ""));
        }
        if (own.barsRoute()) {
            risks.add(new FeatureDossier.Risk(FeatureDossier.Risk.Kind.BARS_ROUTE, ""));
        }
        game.book().triggers().stream()
                .filter(trigger -> (trigger.onEntry() || trigger.every() != null)
                        && !trigger.unseen()
                        && trigger.comesFrom(feature.templateId(), own))
                .forEach(trigger ->
                        risks.add(new FeatureDossier.Risk(FeatureDossier.Risk.Kind.STRIKES, trigger.name())));
        FeaturePlay.Pressure pressure = own.pressure();
        if (pressure != null && feature.axes().discovery() == Discovery.SURVEYED) {
            new TreeSet<>(pressure.spreads().keySet())
                    .forEach(fact -> risks.add(new FeatureDossier.Risk(FeatureDossier.Risk.Kind.SPREADS, fact)));
            if (pressure.escalatesTo() != null) {
                risks.add(new FeatureDossier.Risk(FeatureDossier.Risk.Kind.ESCALATES, ""));
            }
        }
        return List.copyOf(risks);
    }

    List<LocationDossier.Site> sites(List<FeatureInPlay> known, List<String> threatIds) {
        List<LocationDossier.Site> sites = new ArrayList<>();
        for (FeatureInPlay feature : known) {
            Axes axes = feature.axes();
            PlayCatalog.SiteDefinition site = game.book().play().sites().get(axes.site());
            if (axes.siteState() != SiteState.NONE) {
                sites.add(new LocationDossier.Site(
                        feature.handle(),
                        axes.site(),
                        game.book().siteName(axes.site()),
                        site == null ? "" : site.description(),
                        axes.siteState(),
                        site != null && site.dungeon(),
                        axes.ended() ? List.of() : threatIds));
            }
        }
        return List.copyOf(sites);
    }
}
