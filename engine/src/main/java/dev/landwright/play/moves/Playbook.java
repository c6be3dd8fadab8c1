package dev.landwright.play.moves;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.MapMaker;
import dev.landwright.expression.Formula;
import dev.landwright.facts.FactTable;
import dev.landwright.location.derive.Labeller;
import dev.landwright.noise.Noise;
import dev.landwright.pack.Discovery;
import dev.landwright.pack.catalog.Catalog;
import dev.landwright.pack.catalog.FeatureTemplate;
import dev.landwright.pack.catalog.play.ActivityDefinition;
import dev.landwright.pack.catalog.play.Axes;
import dev.landwright.pack.catalog.play.Chain;
import dev.landwright.pack.catalog.play.ChannelDefinition;
import dev.landwright.pack.catalog.play.EngineBlocker;
import dev.landwright.pack.catalog.play.FeaturePlay;
import dev.landwright.pack.catalog.play.Holding;
import dev.landwright.pack.catalog.play.Knowledge;
import dev.landwright.pack.catalog.play.KnowledgeProfile;
import dev.landwright.pack.catalog.play.PlayCatalog;
import dev.landwright.pack.catalog.play.Task;
import dev.landwright.pack.catalog.play.TravelProfile;
import dev.landwright.pack.catalog.play.Trigger;
import dev.landwright.pack.load.LoadedPack;
import dev.landwright.pack.play.Stage;
import dev.landwright.placement.select.Conflicts;
import dev.landwright.play.Blocker;
import dev.landwright.play.state.FeatureInPlay;
import dev.landwright.problem.ProblemException;
import dev.landwright.rules.Phase;
import dev.landwright.rules.RuleBook;
import dev.landwright.rules.RuleSet;
import dev.landwright.wording.Known;
import jakarta.inject.Inject;
import jakarta.inject.Singleton;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A pack's play section, made ready for games. Thread-safe, and shared by every game of the pack. */
@Singleton
public final class Playbook {
    private final LoadedPack pack;
    private final PlayCatalog play;
    private final RuleSet activityRules;
    private final Knowledge unknown;
    private final Noise noise;
    private final Labeller labeller;

    private final FactTable holdingTable;
    private final List<ChannelDefinition> channels;
    private final List<String> numbers;
    private final List<Task> locationTasks;
    private final List<Task> clueTasks;
    private final Map<String, List<Task>> featureTasks = new ConcurrentHashMap<>();
    private final Map<Formula, Compiled> compiled = new MapMaker().weakKeys().makeMap();
    private final Map<String, Chain.Link> links = new HashMap<>();
    private final List<Chain> chains;
    private final List<Trigger> triggers;
    private final List<Holding> holdings;
    private final RuleSet gateRules;
    private final Conflicts conflicts;

    /** {@code reads} are the places of its names in {@link PlayCatalog#numbers}. */
    record Compiled(ToDoubleFunction<Formula.Subject> value, List<Integer> reads) {}

    /** The pack must have a play section. */
    @Inject
    public Playbook(LoadedPack pack, RuleBook rules, Noise noise, Labeller labeller, Conflicts conflicts) {
        this.conflicts = conflicts;
        this.pack = pack;
        this.noise = noise;
        this.labeller = labeller;
        play = playOf(pack);
        unknown = new Knowledge(pack.ids().ranked(Knowledge.LADDER), 0);
        activityRules = rules.of(Phase.ACTIVITIES);
        gateRules = rules.of(Phase.GATES);
        chains = play.allChains();
        for (Chain chain : chains) {
            IntStream.range(0, chain.steps().size())
                    .mapToObj(index -> new Chain.Link(chain, index, chain.equals(play.founding())))
                    .forEach(link -> links.put(link.step().activity(), link));
        }
        triggers = List.copyOf(new TreeMap<>(play.triggers()).values());
        holdings = List.copyOf(new TreeMap<>(play.holdings()).values());

        holdingTable = new FactTable(play.holdings().keySet());
        channels = List.copyOf(new TreeMap<>(play.channels()).values());
        numbers = play.numbers(pack.catalog());
        locationTasks = play.tasksOn(ActivityDefinition.Target.LOCATION);
        clueTasks = play.tasksOn(ActivityDefinition.Target.CLUE);
    }

    /** Throws a {@link ProblemException} if the pack cannot be played. */
    public static PlayCatalog playOf(LoadedPack pack) {
        return Optional.ofNullable(pack.catalog().play())
                .orElseThrow(() -> new ProblemException(
                        "The pack \"" + pack.catalog().pack().id()
                                + "\" cannot be played. Give its catalogs a \"play:\" section, or use another pack."));
    }

    public LoadedPack pack() {
        return pack;
    }

    public Catalog catalog() {
        return pack.catalog();
    }

    public PlayCatalog play() {
        return play;
    }

    /** In the order of their ids. */
    public List<ChannelDefinition> channels() {
        return channels;
    }

    /** Null if the template has no play of its own. */
    public @Nullable FeaturePlay playOf(FeatureInPlay feature) {
        return play.features().get(feature.templateId());
    }

    /** The state that finishing the task would leave the Feature in, as far as the faction can tell. */
    public Axes after(Task task, FeatureInPlay feature) {
        FeaturePlay own = playOf(feature);
        return feature.axes().after(task.effects(), own == null ? null : own.site());
    }

    /** The step must be on the ladder. */
    public Knowledge knowledge(String step) {
        return unknown.at(step);
    }

    public boolean isHostile(FeatureInPlay feature) {
        FeaturePlay own = playOf(feature);
        return own != null && own.hostile();
    }

    /** What players call a Feature that they have noticed. */
    public String label(FeatureInPlay feature) {
        FeaturePlay own = playOf(feature);
        Map<Stage, String> labels = own == null ? Map.of() : own.labels();
        if (!feature.axes().identified()) {
            return labels.getOrDefault(Stage.HINTED, play.knowledge().defaultHint());
        }
        String label = labels.get(feature.axes().stage());
        if (label == null && feature.axes().discovery() == Discovery.SURVEYED) {
            label = labels.get(Stage.SURVEYED);
        }
        return label != null
                ? label
                : labels.getOrDefault(Stage.DISCOVERED, templateOf(feature).name());
    }

    /** The id itself, if the pack no longer has the Site. */
    public String siteName(String id) {
        PlayCatalog.SiteDefinition site = play.sites().get(id);
        return site == null ? id : site.name();
    }

    public String designationName(String id) {
        return requireNonNull(play.designations().get(id)).name();
    }

    public FeatureTemplate templateOf(FeatureInPlay feature) {
        return catalog().template(feature.templateId());
    }

    /** Throws a {@link ProblemException} if the pack has no such holding. */
    public Holding holding(String id) {
        return Known.get(play.holdings(), id, "holding");
    }

    /** In the order of their ids, as are the triggers. */
    public List<Holding> holdings() {
        return holdings;
    }

    public List<Trigger> triggers() {
        return triggers;
    }

    public List<Chain> chains() {
        return chains;
    }

    /** Null for an activity that is no step of a chain. */
    Chain.@Nullable Link linkOf(String activityId) {
        return links.get(activityId);
    }

    public String nameOf(Chain chain) {
        return Objects.requireNonNullElseGet(
                chain.name(),
                () -> activityName(chain.steps().get(chain.steps().size() - 1).activity()));
    }

    String activityName(String id) {
        return requireNonNull(play.activities().get(id)).name();
    }

    /** The knowledge at which a fact is known without being revealed; empty if it never is. */
    Optional<String> knownAt(String fact) {
        KnowledgeProfile knowledge = play.knowledge();
        if (knowledge.secret().contains(fact)) {
            return Optional.empty();
        }
        return Optional.ofNullable(knowledge
                .facts()
                .getOrDefault(
                        fact,
                        knowledge
                                .groups()
                                .get(requireNonNull(catalog().facts().get(fact)).group())));
    }

    double evaluate(Formula formula, Formula.Subject subject) {
        return compiled(formula).value().applyAsDouble(subject);
    }

    Compiled compiled(Formula formula) {
        return compiled.computeIfAbsent(
                formula,
                key -> new Compiled(
                        key.compile(this::indexOf),
                        key.names().stream()
                                .map(name -> indexOf(name.name()))
                                .distinct()
                                .toList()));
    }

    /** The names of {@link PlayCatalog#numbers}. */
    List<String> numbers() {
        return numbers;
    }

    /** A step reads the numbers of the Location entered, then the same of the one left, and then the border's. */
    private int indexOf(String name) {
        int plain = numbers.indexOf(name.substring(name.indexOf('.') + 1));
        if (plain < 0) {
            return 2 * numbers.size() + TravelProfile.NUMBERS_OF_BORDER.indexOf(name);
        }
        return name.startsWith(TravelProfile.FROM) ? numbers.size() + plain : plain;
    }

    /** {@code values} are the needed, the actual and the subject, as far as the blocker has them. */
    Blocker blocker(String code, List<?> values) {
        return BlockerText.filled(code, requireNonNull(play.blockers().get(code)), values);
    }

    Blocker blocker(EngineBlocker code, Object... values) {
        return BlockerText.filled(
                code.toString(), play.blockers().getOrDefault(code.toString(), code.wording()), List.of(values));
    }

    List<Task> tasksOn(FeatureInPlay feature) {
        return feature.axes().identified()
                ? featureTasks.computeIfAbsent(feature.templateId(), play::tasksOf)
                : clueTasks;
    }

    List<Task> locationTasks() {
        return locationTasks;
    }

    RuleSet activityRules() {
        return activityRules;
    }

    RuleSet gateRules() {
        return gateRules;
    }

    Conflicts conflicts() {
        return conflicts;
    }

    Noise noise() {
        return noise;
    }

    Labeller labeller() {
        return labeller;
    }

    FactTable holdingTable() {
        return holdingTable;
    }
}
