package dev.landwright.placement.select;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.Maps;
import com.google.common.primitives.Ints;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.IntStream;

/** Gives the parts of a draw their templates. Each part's wishes come first choice first, and each result is sorted. */
final class Picks {

    /** {@code room} is how many the part could hold, counted only as far as is ample. */
    record Wish(String template, int room, double time) {}

    private final List<List<Wish>> wishes;
    private final Map<String, Integer> holders = new TreeMap<>();

    private Picks(List<List<Wish>> wishes) {
        this.wishes = wishes;
    }

    static List<List<String>> free(List<List<Wish>> wishes, int[] counts) {
        return IntStream.range(0, counts.length)
                .mapToObj(part -> wishes.get(part).stream()
                        .limit(counts[part])
                        .map(Wish::template)
                        .sorted()
                        .toList())
                .toList();
    }

    /** No two parts get the same. Each has its first before any has a second, and none has less room than it must. */
    static List<List<String>> distinct(List<List<Wish>> wishes, int[] counts) {
        Picks picks = new Picks(wishes);
        List<Integer> rooms = wishes.stream()
                .flatMap(List::stream)
                .map(Wish::room)
                .distinct()
                .sorted(Comparator.reverseOrder())
                .toList();
        int[] given = new int[counts.length];
        for (int round = 0; round == Ints.max(given) && round < Ints.max(counts); round++) {
            for (int room : rooms) {
                for (int part = 0; part < counts.length; part++) {
                    if (given[part] == round && round < counts[part] && picks.grant(part, room, new HashSet<>())) {
                        given[part]++;
                    }
                }
            }
        }
        return IntStream.range(0, counts.length)
                .mapToObj(part -> List.copyOf(Maps.filterValues(picks.holders, holder -> holder == part)
                        .keySet()))
                .toList();
    }

    /** If all that the part could have are taken, it makes another part change. */
    private boolean grant(int part, int room, Set<String> asked) {
        List<String> options = wishes.get(part).stream()
                .filter(wish -> wish.room() >= room)
                .map(Wish::template)
                .toList();
        Optional<String> granted = options.stream()
                .filter(template -> !holders.containsKey(template))
                .findFirst()
                .or(() -> options.stream()
                        .filter(template -> {
                            int holder = requireNonNull(holders.get(template));
                            return holder != part && asked.add(template) && grant(holder, room, asked);
                        })
                        .findFirst());
        granted.ifPresent(template -> holders.put(template, part));
        return granted.isPresent();
    }
}
