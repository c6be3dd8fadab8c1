package dev.landwright.placement.select;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Comparator;
import java.util.List;
import java.util.PriorityQueue;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;

class BestFirstTest {
    /** A negative step takes an item, and any other is one to add. Five items share each score. */
    @Property(tries = 200, seed = "3")
    void itemsLeaveAsFromJavasQueue(@ForAll List<@IntRange(min = -20, max = 50) Integer> steps) {
        BestFirst<Integer> ours = new BestFirst<>(Integer::compare);
        PriorityQueue<Integer> javas = new PriorityQueue<>(
                Comparator.<Integer>comparingInt(item -> -(item / 5)).thenComparing(Comparator.naturalOrder()));
        for (int step : steps) {
            if (step >= 0) {
                ours.add(step, Math.floor(step / 5.0));
                javas.add(step);
            } else if (!javas.isEmpty()) {
                assertThat(ours.bestScore()).isEqualTo(Math.floor(javas.element() / 5.0));
                assertThat(ours.takeBest()).isEqualTo(javas.remove());
            }
        }

        assertThat(ours.takeAll()).containsExactlyInAnyOrderElementsOf(javas);
        assertThat(ours.isEmpty()).isTrue();
    }
}
