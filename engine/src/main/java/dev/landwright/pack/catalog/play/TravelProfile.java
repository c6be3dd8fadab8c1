package dev.landwright.pack.catalog.play;

import dev.landwright.expression.Expression;
import dev.landwright.expression.Formula;
import dev.landwright.expression.Operator;
import dev.landwright.yaml.Default;
import dev.landwright.yaml.Doc;
import dev.landwright.yaml.Range;
import dev.landwright.yaml.Ref;
import java.util.List;
import java.util.Optional;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** How the character moves, and how far control reaches. */
public record TravelProfile(
        @Doc(
                "The ticks that 100 km of a step take. It reads the border, the Location entered and, as from.x, the one left.")
        @Default("5")
        Formula ticksPer100Km,

        @Doc("The ticks that a step takes besides, however long it is. It reads the same.") @Default("0")
        Formula ticksToCross,

        @Doc("The channel that says how safe a Location is to pass.") @Nullable @Ref("play.channels")
        String safetyChannel,

        @Doc("The safety that is assumed where that channel is not known yet.") @Default("50")
        double assumedSafety,

        @Doc("To the safest route, a step with no safety is this many times its length longer.")
        @Default("6")
        @Range(min = 0, max = 1000)
        double caution,

        @Doc("What the character must have to enter water.") @Nullable @Ref("play.holdings")
        String vessel,

        @Doc("The least safety of a Location that a control route passes through.") @Default("0")
        double controlSafety,

        @Doc("The channel that says how many water Locations a control route may cross from here. Without one, none.")
        @Nullable
        @Ref("play.channels")
        String seaRange,

        @Doc(
                "Which land can be claimed, from its facts and seaCrossing. Every such Location must be within reach of a control route. Without it any can, and none need be.")
        @Nullable
        Formula claimable) {

    /** What {@code claimable} calls the longest stretch of water on the way from the Core. */
    public static final String SEA_CROSSING = "seaCrossing";

    public static final String FROM = "from.";

    /** The numbers of the border that a step crosses, in the order in which the engine gives their values. */
    public static final List<String> NUMBERS_OF_BORDER =
            List.of("km", "edgeSlope", "crossesRiver", "crossesRidge", "crossesShore", "crossesWater");

    /** The first part of {@code claimable}, between its {@code &&}s, that does not hold. */
    public Optional<Expression> objectionToClaim(ToDoubleFunction<String> numbers) {
        return Stream.ofNullable(claimable)
                .flatMap(formula -> formula.expression().split(Operator.AND).stream())
                .filter(part -> new Formula(part).evaluate(numbers) == 0)
                .findFirst();
    }
}
