package dev.landwright.facts.matched;

import dev.landwright.pack.Discovery;
import dev.landwright.pack.catalog.play.Knowledge;
import dev.landwright.pack.catalog.play.Task;
import dev.landwright.pack.play.ActivitySource;
import dev.landwright.pack.play.ControlState;
import dev.landwright.pack.play.Handling;
import dev.landwright.pack.play.SiteState;
import java.util.List;
import java.util.Objects;

/** {@code Offer} in a rule: an activity on a Location or on one of its known Features, with what it asks for. */
public final class OfferFact {
    private final Task task;
    private final Knowledge neededKnowledge;
    private final ActivitySource source;
    private final FeatureFact target;
    private final double ticksToWait;
    private final List<String> designations;

    /** {@code target} is {@link FeatureFact#NONE} for an activity on the Location. */
    public OfferFact(
            Task task,
            Knowledge neededKnowledge,
            ActivitySource source,
            FeatureFact target,
            double ticksToWait,
            List<String> designations) {
        this.task = task;
        this.neededKnowledge = neededKnowledge;
        this.source = source;
        this.target = target;
        this.ticksToWait = ticksToWait;
        this.designations = designations;
    }

    @RuleField(value = "The activity.", ids = "play.activities")
    public String activity() {
        return task.id();
    }

    @RuleField(value = "The activity's family.", ids = "play.activityFamilies")
    public String activityFamily() {
        return task.activity().family();
    }

    @RuleField("The heading under which it is listed.")
    public ActivitySource source() {
        return source;
    }

    @RuleField("The handle of its Feature; empty if it is on the Location.")
    public String handle() {
        return target.handle();
    }

    @RuleField(value = "The template of its Feature; empty if it is on the Location or on a clue.", ids = "features")
    public String template() {
        return target.template();
    }

    @RuleField("How well its Feature is known.")
    public Discovery discovery() {
        return target.discovery();
    }

    @RuleField("What has been done about its Feature.")
    public Handling handling() {
        return target.handling();
    }

    @RuleField("The state of its Feature's Site.")
    public SiteState siteState() {
        return target.siteState();
    }

    @RuleField("The discovery that it needs.")
    public Discovery neededDiscovery() {
        return Objects.requireNonNullElse(task.needs().discovery(), Discovery.HIDDEN);
    }

    @RuleField("The handling that it needs.")
    public Handling neededHandling() {
        return Objects.requireNonNullElse(task.needs().handling(), Handling.UNHANDLED);
    }

    @RuleField("The Site state that it needs.")
    public SiteState neededSiteState() {
        return Objects.requireNonNullElse(task.needs().siteState(), SiteState.NONE);
    }

    @RuleField(value = "The knowledge of the Location that it needs.", ids = Knowledge.LADDER)
    public Knowledge neededKnowledge() {
        return neededKnowledge;
    }

    @RuleField("The hold on the Location that it needs.")
    public ControlState neededControl() {
        return Objects.requireNonNullElse(task.needs().control(), ControlState.UNCLAIMED);
    }

    @RuleField("Whether it needs a connected control route.")
    public boolean needsRoute() {
        return Objects.equals(task.needs().route(), true);
    }

    @RuleField("Whether threats stop it.")
    public boolean needsSafety() {
        return Objects.equals(task.needs().safety(), true);
    }

    @RuleField("The names of the designations that it needs one of, if the Location has none of them; else empty.")
    public String missingDesignation() {
        return String.join(" or ", designations);
    }

    @RuleField("How many hops away the character may be.")
    public double range() {
        return task.activity().range();
    }

    @RuleField("Whether an outpost can do it while the character is away.")
    public boolean remote() {
        return task.activity().remote();
    }

    @RuleField("The ticks until it can be done again.")
    public double ticksToWait() {
        return ticksToWait;
    }
}
