package dev.landwright.play.moves;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.ImmutableMap;
import com.google.common.collect.Maps;
import dev.landwright.expression.Formula;
import dev.landwright.expression.MathFunction;
import dev.landwright.pack.Discovery;
import dev.landwright.pack.catalog.DataField;
import dev.landwright.pack.catalog.FeatureTemplate;
import dev.landwright.pack.catalog.play.ChannelDefinition;
import dev.landwright.pack.catalog.play.PlayCatalog;
import dev.landwright.play.state.FeatureInPlay;
import dev.landwright.wording.Numbers;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What a formula of play reads, in the order of {@link PlayCatalog#numbers}: one Location, one character's holdings and
 * perhaps a Feature. A checked formula reads only the parts that its caller supplies. Not thread-safe.
 */
public final class Reading implements Formula.Subject {
    /** The Location of a formula that has none. */
    static final int NOWHERE = -1;

    private static final int GRADES = 3;
    private static final int OF_THE_ENGINE = PlayCatalog.NUMBERS_OF_FEATURE.size();

    private final GameState game;
    private final Playbook book;
    private final int index;
    private final @Nullable FeatureInPlay feature;
    private final double[] holdings;
    private final int firstChannel;
    private final int firstHolding;
    /** Empty until a formula reads one. Shared with the readings that are made from this. */
    private final List<Double> channels;

    public Reading(GameState game, int index) {
        this(game, index, null, game.holdings(), new ArrayList<>());
    }

    private Reading(
            GameState game, int index, @Nullable FeatureInPlay feature, double[] holdings, List<Double> channels) {
        this.game = game;
        this.index = index;
        this.feature = feature;
        this.holdings = holdings;
        this.channels = channels;
        book = game.book();
        firstChannel = book.catalog().facts().size();
        firstHolding = firstChannel + book.channels().size();
    }

    public Reading on(@Nullable FeatureInPlay target) {
        return new Reading(game, index, target, holdings, channels);
    }

    /** As it would be after an attempt that pays the one and trains the other. */
    Reading after(Map<String, Double> costs, Map<String, Double> trains) {
        double[] next = holdings.clone();
        costs.forEach((id, cost) -> next[book.holdingTable().indexOf(id)] -= cost);
        trains.forEach((id, gain) -> {
            int at = book.holdingTable().indexOf(id);
            next[at] = Math.max(
                    next[at], Math.min(next[at] + gain, book.holding(id).max()));
        });
        return new Reading(game, index, feature, next, channels);
    }

    public double held(String holding) {
        return holdings[book.holdingTable().indexOf(holding)];
    }

    /** Its true value. */
    double of(Formula formula) {
        return book.evaluate(formula, this);
    }

    /** Its true value, or null if it reads anything that the player does not know. */
    public @Nullable Double ifKnown(Formula formula) {
        Playbook.Compiled compiled = book.compiled(formula);
        for (int number : compiled.reads()) {
            if (!isKnown(number)) {
                return null;
            }
        }
        return Numbers.stored(compiled.value().applyAsDouble(this));
    }

    /** Its value by what the player knows, with the pack's usual values for the rest. It reads no Feature. */
    public double asKnown(Formula formula) {
        return book.evaluate(formula, this::assumed);
    }

    double assumed(int number) {
        if (isKnown(number)) {
            return number(number);
        }
        if (number < firstChannel) {
            return requireNonNull(book.catalog().facts().get(book.numbers().get(number)))
                    .fallback();
        }
        if (number >= firstHolding) {
            return book.holdings().get(number - firstHolding).start();
        }
        ChannelDefinition channel = book.channels().get(number - firstChannel);
        return MathFunction.clamp(asKnown(channel.base()), channel.min(), channel.max());
    }

    private boolean isKnown(int number) {
        if (number < firstHolding) {
            return number < firstChannel
                    ? book.catalog().parameters().containsKey(book.numbers().get(number))
                            || game.knows(index, book.numbers().get(number))
                    : game.knowledge(index)
                            .atLeast(book.channels().get(number - firstChannel).knownAt());
        }
        int ofFeature = number - firstHolding - holdings.length;
        if (ofFeature < 0) {
            return !book.holdings().get(number - firstHolding).secret();
        }
        if (ofFeature >= OF_THE_ENGINE) {
            return isShown(book.numbers().get(number));
        }
        return requireNonNull(feature).known()
                && (ofFeature >= GRADES || feature.axes().discovery() == Discovery.SURVEYED);
    }

    double channel(int place) {
        if (channels.isEmpty()) {
            channels.addAll(Channels.values(game, index));
        }
        return channels.get(place);
    }

    @Override
    public double number(int number) {
        if (number < firstHolding) {
            // Without a Location it reads no fact but a parameter, which is the same in each.
            return number < firstChannel
                    ? game.facts(index == NOWHERE ? 0 : index).get(number)
                    : channel(number - firstChannel);
        }
        int ofFeature = number - firstHolding - holdings.length;
        if (ofFeature >= OF_THE_ENGINE) {
            Object value = data().get(book.numbers().get(number));
            return value instanceof Number amount ? amount.doubleValue() : Boolean.TRUE.equals(value) ? 1 : 0;
        }
        return ofFeature < 0 ? holdings[number - firstHolding] : numbersOf(requireNonNull(feature))[ofFeature];
    }

    private Map<String, Object> data() {
        FeatureInPlay target = requireNonNull(feature);
        return game.indexed().dataOf(target.id(), book.templateOf(target), index);
    }

    /** The game's own values of the Feature that may bear on what the player sees. */
    Map<String, Object> knownData() {
        return Maps.filterKeys(data(), this::isKnownDatum);
    }

    /** Those of them that a dossier shows. */
    public Map<String, Object> shownData() {
        return ImmutableMap.copyOf(Maps.filterKeys(data(), this::isShown));
    }

    private boolean isShown(String name) {
        return isKnownDatum(name)
                && requireNonNull(book.catalog().data().features().get(name)).shown() != DataField.Shown.NEVER;
    }

    private boolean isKnownDatum(String name) {
        FeatureInPlay target = requireNonNull(feature);
        DataField field = book.catalog().data().features().get(name);
        return field != null
                && target.known()
                && target.axes()
                                .discovery()
                                .compareTo(field.knownAt(
                                        book.templateOf(target).data().get(name)))
                        >= 0;
    }

    /** The first {@link #GRADES} take a survey to know. */
    private double[] numbersOf(FeatureInPlay target) {
        FeatureTemplate template = book.templateOf(target);
        return new double[] {
            target.truth().quality(),
            target.truth().strength(),
            target.truth().risk(),
            template.discoveryDifficulty(),
            template.surveyDifficulty(),
            template.interactionDifficulty(),
            target.noticed() && !target.known() ? 1 : 0
        };
    }
}
