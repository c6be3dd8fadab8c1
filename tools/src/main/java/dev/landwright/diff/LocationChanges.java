package dev.landwright.diff;

import com.google.common.collect.Multiset;
import com.google.common.collect.Sets;
import com.google.common.collect.Streams;
import com.google.common.collect.TreeMultiset;
import dev.landwright.location.Location;
import dev.landwright.wording.Numbers;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.function.BiFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Compares the same Locations, in the same order, under two packs. */
record LocationChanges(List<Location> before, List<Location> after) {
    List<WorldDiff.Reclassified> reclassified() {
        return each((was, is) -> new WorldDiff.Reclassified(is.id(), is.name(), was.derivedClass(), is.derivedClass()))
                .filter(change -> !change.before().equals(change.after()))
                .toList();
    }

    List<WorldDiff.Retagged> retagged() {
        return each((was, is) -> new WorldDiff.Retagged(is.id(), is.name(), tagsOnlyOf(is, was), tagsOnlyOf(was, is)))
                .filter(change -> !change.gained().isEmpty() || !change.lost().isEmpty())
                .toList();
    }

    private static List<String> tagsOnlyOf(Location location, Location other) {
        return location.tags().stream()
                .filter(tag -> !other.tags().contains(tag))
                .toList();
    }

    List<WorldDiff.FactShift> facts() {
        List<WorldDiff.FactShift> shifts = new ArrayList<>();
        int[] differing = IntStream.range(0, after.size())
                .filter(index ->
                        !before.get(index).facts().equals(after.get(index).facts()))
                .toArray();
        for (String fact : after.get(0).facts().table().names()) {
            if (before.get(0).facts().table().has(fact)) {
                List<Double> changes = IntStream.of(differing)
                        .mapToObj(index -> Numbers.stored(
                                after.get(index).fact(fact) - before.get(index).fact(fact)))
                        .filter(change -> change != 0)
                        .toList();
                changes.stream()
                        .max(Comparator.comparingDouble(Math::abs))
                        .ifPresent(greatest -> shifts.add(new WorldDiff.FactShift(fact, changes.size(), greatest)));
            }
        }
        return List.copyOf(shifts);
    }

    List<WorldDiff.DataChange> data() {
        Multiset<String> changed = TreeMultiset.create();
        each((was, is) -> Sets.union(was.data().keySet(), is.data().keySet()).stream()
                        .filter(name ->
                                !Objects.equals(was.data().get(name), is.data().get(name))))
                .forEach(names -> names.forEach(changed::add));
        return changed.elementSet().stream()
                .map(name -> new WorldDiff.DataChange(name, changed.count(name)))
                .toList();
    }

    private <T> Stream<T> each(BiFunction<Location, Location, T> compare) {
        return Streams.zip(before.stream(), after.stream(), compare);
    }
}
