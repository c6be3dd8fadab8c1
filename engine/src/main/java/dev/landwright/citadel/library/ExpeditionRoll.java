package dev.landwright.citadel.library;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.Maps;
import dev.landwright.citadel.Expedition;
import dev.landwright.citadel.Overlay;
import dev.landwright.citadel.PlanetProfile;
import dev.landwright.citadel.layout.Ladder;
import dev.landwright.pack.catalog.citadel.CitadelCatalog;
import dev.landwright.pack.catalog.citadel.Favours;
import dev.landwright.pack.catalog.citadel.Traits;
import dev.landwright.problem.ProblemException;
import dev.landwright.wording.Known;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.NavigableSet;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** One expedition's draws: a shape class, a template and an overlay, each weighted by the profile. */
final class ExpeditionRoll {
    private final Ladder ladder;
    private final CitadelCatalog catalog;
    private final Library library;
    private final PlanetProfile profile;
    private final Dice dice;
    private final Traits.PlanetType type;
    private final List<Favours> ofProfile;
    private final Set<String> featuresUsed = new HashSet<>();

    ExpeditionRoll(Ladder ladder, Library library, PlanetProfile profile, Dice dice) {
        this.ladder = ladder;
        this.library = library;
        this.profile = profile;
        this.dice = dice;
        catalog = ladder.catalog();
        type = Known.get(catalog.planetTypes(), profile.type(), "planet type");
        ofProfile = favours(profile.terrain());
    }

    private List<Favours> favours(String terrain) {
        Favours ofTerrain = Known.get(catalog.terrains(), terrain, "terrain").favours();
        String hazard = profile.hazard();
        return hazard == null
                ? List.of(type.favours(), ofTerrain)
                : List.of(
                        type.favours(),
                        ofTerrain,
                        Known.get(catalog.hazards(), hazard, "hazard").favours());
    }

    String shapeClass() {
        return Optional.ofNullable(type.shape())
                .or(() -> draw(catalog.shapes(), ofProfile, Favours::shapes))
                .orElse(catalog.fallbackShape());
    }

    /** Empty if the class has no sound template for the profile's size. */
    Optional<Template> template(String shapeClass, List<String> seenLately) {
        int slots = ladder.slots(ladder.shape(shapeClass), profile.size());
        List<Template> sound = library.bucket(shapeClass, slots).stream()
                .filter(each -> library.fault(each).isEmpty())
                .toList();
        int longestAgo = sound.stream()
                .mapToInt(each -> seenLately.lastIndexOf(each.id()))
                .min()
                .orElse(0);
        List<Template> fresh = sound.stream()
                .filter(each -> seenLately.lastIndexOf(each.id()) == longestAgo)
                .toList();
        double[] weights = sound.stream().mapToDouble(Template::weight).toArray();
        for (Favours.Outline outline : Favours.Outline.values()) {
            favour(outline, sound, weights);
        }
        return dice.weighted(fresh, each -> weights[sound.indexOf(each)]);
    }

    private void favour(Favours.Outline outline, List<Template> templates, double[] weights) {
        double factor = factor(ofProfile, Favours::outlines, outline);
        if (factor == 1) {
            return;
        }
        double[] measures = templates.stream()
                .mapToDouble(each -> each.silhouette().measure(outline))
                .toArray();
        double least = Arrays.stream(measures).min().orElse(0);
        double range = Arrays.stream(measures).max().orElse(0) - least;
        for (int i = 0; range > 0 && i < weights.length; i++) {
            weights[i] *= StrictMath.pow(factor, (measures[i] - least) / range);
        }
    }

    Expedition on(Template template) {
        List<Overlay.Ground> plots = new ArrayList<>();
        template.silhouette().plots().forEach(plot -> plots.add(ground(template.tranche(plot))));
        String energy = draw(catalog.energySources(), ofProfile, Favours::energySources)
                .orElseThrow(() -> new ProblemException(
                        "Every energy source has a weight of 0 for " + profile + ". Give one of them a weight."));
        NavigableSet<String> traits = new TreeSet<>();
        for (double chance : catalog.chances().siteTraits()) {
            if (!dice.chance(chance)) {
                break;
            }
            draw(Maps.filterKeys(catalog.siteTraits(), id -> !traits.contains(id)), ofProfile, Favours::siteTraits)
                    .ifPresent(traits::add);
        }
        return new Expedition(template.id(), new Overlay(plots, energy, List.copyOf(traits)));
    }

    private Overlay.Ground ground(int tranche) {
        Traits.Chances chances = catalog.chances();
        String terrain = dice.chance(chances.ownTerrain())
                ? profile.terrain()
                : draw(catalog.terrains(), ofProfile, Favours::terrains).orElse(profile.terrain());
        List<Favours> ofPlot = favours(terrain);
        return new Overlay.Ground(
                terrain,
                dice.chance(chances.deposit()) ? deposit(ofPlot) : null,
                tranche == 1 ? null : hazard(ofPlot),
                dice.chance(chances.feature()) ? feature(ofPlot) : null,
                axes(Known.get(catalog.terrains(), terrain, "terrain")));
    }

    private Overlay.@Nullable Deposit deposit(List<Favours> favours) {
        return draw(catalog.deposits(), favours, Favours::deposits)
                .map(id -> new Overlay.Deposit(
                        id,
                        dice.between(
                                1, Known.get(catalog.deposits(), id, "deposit").maxMagnitude())))
                .orElse(null);
    }

    private Overlay.@Nullable Hazard hazard(List<Favours> favours) {
        return Optional.ofNullable(profile.hazard())
                .filter(own -> dice.chance(catalog.chances().ownHazard()))
                .or(() -> dice.chance(catalog.chances().hazard())
                        ? draw(catalog.hazards(), favours, Favours::hazards)
                        : Optional.empty())
                .map(id -> new Overlay.Hazard(
                        id,
                        dice.between(
                                1, Known.get(catalog.hazards(), id, "hazard").maxSeverity())))
                .orElse(null);
    }

    private Overlay.@Nullable Feature feature(List<Favours> favours) {
        Optional<String> drawn =
                draw(Maps.filterKeys(catalog.features(), id -> !featuresUsed.contains(id)), favours, Favours::features);
        drawn.ifPresent(featuresUsed::add);
        return drawn.map(Overlay.Feature::new).orElse(null);
    }

    private Map<String, Integer> axes(Traits.Terrain terrain) {
        Map<String, Integer> values = new TreeMap<>();
        new TreeMap<>(catalog.axes()).forEach((id, axis) -> {
            int middle = terrain.axes().getOrDefault(id, axis.middle());
            values.put(id, dice.between(Math.max(0, middle - axis.spread()), Math.min(100, middle + axis.spread())));
        });
        return values;
    }

    private Optional<String> draw(
            Map<String, ? extends Traits.Weighted> section,
            List<Favours> favours,
            Function<Favours, Map<String, Double>> factors) {
        return dice.weighted(
                section.keySet().stream().sorted().toList(),
                id -> requireNonNull(section.get(id)).weight() * factor(favours, factors, id));
    }

    private static <K> double factor(List<Favours> favours, Function<Favours, Map<K, Double>> factors, K key) {
        double product = 1;
        for (Favours each : favours) {
            product *= factors.apply(each).getOrDefault(key, 1.0);
        }
        return product;
    }
}
