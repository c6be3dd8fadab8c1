package dev.landwright.pack.catalog;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.Lists;
import dev.landwright.pack.Discovery;
import dev.landwright.source.Position;
import dev.landwright.source.Problems;
import dev.landwright.wording.Numbers;
import dev.landwright.yaml.Default;
import dev.landwright.yaml.Doc;
import dev.landwright.yaml.Range;
import dev.landwright.yaml.Ref;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/** One place, and what is set there by hand. */
public record HandLine(
        Position position,

        @Doc("The id or name of a Location, Province, Area or Region.") @Nullable
        String place,

        @Doc("A point, as [percent of the map's width from the west, percent of its height from the north].")
        List<Double> at,

        @Doc("A tile of a world of tiles, as [column, row], both counted from 0 in the north-west.")
        List<Integer> tile,

        @Doc("With latitude, a point of a map that lies on Earth.") @Nullable @Range(min = -360, max = 360)
        Double longitude,

        @Nullable @Range(min = -90, max = 90) Double latitude,

        @Doc("Widens the place to the whole part that it lies in.") @Nullable
        Scope per,

        @Doc("Widens a Location to all that lies within so many hops of it.") @Default("0") @Range(min = 0, max = 30)
        int within,

        @Doc("Features that stand here, whatever the rules, budgets and capacity say.")
        List<@Ref("features") String> pin,

        @Doc("The state in which the pinned Features begin. Default: their template's.") @Nullable
        Discovery discovery,

        @Doc("Templates that are not placed here.") List<@Ref("features") String> forbid,
        @Doc("A new name for the place.") @Nullable String name,

        @Doc("Its one class, in place of those that the rules give.") @Nullable @Ref("classes")
        String derivedClass,

        @Doc("Values that stand as if the map had supplied them.")
        Map<@Ref("facts") String, Double> facts,

        @Doc("Whether the game starts here.") @Default("false")
        boolean start,

        @Doc("Whether the place stays as the lines above made it, whatever is rolled below.") @Default("false")
        boolean keep,

        @Doc(
                "Casts all chance again, but not in what is kept. Each number gives another result, and 0 is the seed's own. It takes no place.")
        @Nullable
        @Range(min = 0)
        Integer roll) {

    private static final double WHOLE = 100;

    /** A point of a map of that size, as {@code at} takes it. */
    public static String at(double x, double y, double width, double height) {
        return "[" + Numbers.text(WHOLE * x / width) + ", " + Numbers.text(WHOLE * y / height) + "]";
    }

    public boolean hasPoint() {
        return !at.isEmpty() || longitude != null;
    }

    /** The place as it is written. */
    public String where() {
        List<String> words = new ArrayList<>();
        if (place != null) {
            words.add("\"" + place + "\"");
        }
        if (!at.isEmpty()) {
            words.add(Lists.transform(at, Numbers::exact).toString());
        }
        if (!tile.isEmpty()) {
            words.add("tile " + tile);
        }
        if (longitude != null && latitude != null) {
            words.add("longitude " + Numbers.exact(longitude) + ", latitude " + Numbers.exact(latitude));
        }
        return String.join(" at ", words);
    }

    void check(Catalog catalog, Problems problems) {
        BiConsumer<Boolean, String> refuse = (wrong, message) -> {
            if (wrong) {
                problems.add(position, message);
            }
        };
        boolean sets = !pin.isEmpty()
                || !forbid.isEmpty()
                || name != null
                || derivedClass != null
                || !facts.isEmpty()
                || start
                || keep;
        boolean widened = within > 0 || (per != null && per != Scope.LOCATION);
        boolean placed = place != null || hasPoint() || !tile.isEmpty() || per == Scope.WORLD;
        refuse.accept(roll != null && (sets || placed), "A roll is of the whole world. Give it a line of its own.");
        refuse.accept(roll == null && !placed, "This line needs a place, as in place: Oxford or at: [41.5, 37].");
        refuse.accept(
                roll == null && !sets,
                "This line sets nothing. Give it pin, forbid, name, derivedClass, facts, start or keep.");
        refuse.accept(
                !at.isEmpty() && (at.size() != 2 || at.stream().anyMatch(share -> share < 0 || share > WHOLE)),
                "at takes two percentages, from the west and from the north, as in [41.5, 37]. Write them with a decimal point."
                        + " \"landwright explain --location\" gives a Location's.");
        refuse.accept(
                !tile.isEmpty() && (tile.size() != 2 || Collections.min(tile) < 0),
                "tile takes a column and a row, both counted from 0, as in [12, 7].");
        refuse.accept(
                !tile.isEmpty() && (place != null || hasPoint()),
                "tile gives the place by itself. Leave out place, at and longitude.");
        refuse.accept((longitude == null) != (latitude == null), "A point needs both a longitude and a latitude.");
        refuse.accept(!at.isEmpty() && longitude != null, "at and longitude both give the point. Keep one of them.");
        refuse.accept(
                within > 0 && per != null && per != Scope.LOCATION,
                "within goes around a Location, so it cannot go with per: " + per + ".");
        refuse.accept(
                per == Scope.SHARE,
                "Shares follow from what is set by hand, so no line can name one. Use within, or another scope.");
        refuse.accept(
                widened && (start || !pin.isEmpty()),
                "A pin or a start is in one Location. Give it a line without per or within.");
        refuse.accept(
                name != null && (within > 0 || per == Scope.LANDMASS || per == Scope.WORLD),
                "Only a Location, Province, Area or Region has a name.");
        refuse.accept(
                name != null && (name.isBlank() || name.chars().anyMatch(Character::isISOControl)),
                "A name is some text on one line.");
        refuse.accept(
                discovery != null && pin.isEmpty(),
                "discovery is that of the Features under pin, and this line has none.");
        refuse.accept(!Collections.disjoint(pin, forbid), "This line pins and forbids the same template.");
        refuse.accept(
                start && catalog.story().start() == null, "The pack has no start to set. Give it one under story.");
        double covered = 0;
        for (Map.Entry<String, Double> set : facts.entrySet()) {
            FactDefinition fact = requireNonNull(catalog.facts().get(set.getKey()));
            covered += fact.coverage() ? set.getValue() : 0;
            refuse.accept(
                    fact.clamp(set.getValue()) != set.getValue(),
                    fact.id() + " must be from " + Numbers.text(fact.min()) + " to " + Numbers.text(fact.max())
                            + ", but is " + Numbers.beside(set.getValue(), fact.min(), fact.max()) + ".");
        }
        refuse.accept(
                Numbers.stored(covered) > WHOLE,
                "These coverages sum to " + Numbers.text(covered) + ", which is over 100.");
    }
}
