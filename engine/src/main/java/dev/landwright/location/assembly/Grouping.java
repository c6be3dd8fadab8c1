package dev.landwright.location.assembly;

import com.google.common.collect.Lists;
import com.google.common.collect.Sets;
import com.google.common.graph.Traverser;
import dev.landwright.noise.hash.HashNoise;
import dev.landwright.pack.catalog.Scale;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;

/** Gathers the members of one level into connected, compact groups of about the wanted size. */
final class Grouping {
    private static final int FREE = -1;

    /**
     * A Location, Province or Area that needs a parent.
     *
     * @param fence members with different fences never share a group
     * @param whole whether all connected members within its fence form one group, as those of a supplied parent do
     * @param mixes whether it may join a group of the other surface when its own is too small
     * @param bonds with each neighbour, by index: how strongly the two belong together
     */
    record Member(String fence, boolean whole, boolean land, boolean mixes, SortedMap<Integer, Double> bonds) {}

    private final List<Member> members;
    private final Scale.Members aim;
    private final int[] groupOf;
    private final List<List<Integer>> groups = new ArrayList<>();

    private Grouping(List<Member> members, Scale.Members aim) {
        this.members = members;
        this.aim = aim;
        groupOf = new int[members.size()];
        Arrays.fill(groupOf, FREE);
    }

    /** Each group's members in order, and the groups in the order of their first members. */
    static List<List<Integer>> of(List<Member> members, Scale.Members aim) {
        Grouping grouping = new Grouping(members, aim);
        for (int first = 0; first < members.size(); first++) {
            if (grouping.groupOf[first] == FREE) {
                grouping.divide(grouping.bodyAround(first));
            }
        }
        for (int group = 0; group < grouping.groups.size(); group++) {
            grouping.dissolveIfSmall(group);
        }
        return grouping.groups.stream()
                .filter(group -> !group.isEmpty())
                .map(group -> group.stream().sorted().toList())
                .sorted(Comparator.comparing(group -> group.get(0)))
                .toList();
    }

    private boolean belongTogether(int one, int other) {
        Member first = members.get(one);
        Member second = members.get(other);
        return first.fence().equals(second.fence()) && (first.whole() || first.land() == second.land());
    }

    /** Nearest first. */
    private List<Integer> bodyAround(int first) {
        Traverser<Integer> body = Traverser.forGraph(
                member -> Sets.filter(members.get(member).bonds().keySet(), other -> belongTogether(first, other)));
        return Lists.newArrayList(body.breadthFirst(first));
    }

    /** Works from the far end back, so that peninsulas are taken before anything can cut them off. */
    private void divide(List<Integer> body) {
        if (members.get(body.get(0)).whole() || body.size() <= aim.most()) {
            body.forEach(member -> groupOf[member] = groups.size());
            groups.add(body);
            return;
        }
        double middling = Math.max(1, (aim.fewest() + aim.most() - 1) / 2.0);
        int left = body.size();
        for (int start : Lists.reverse(body)) {
            if (groupOf[start] == FREE) {
                double groupsLeft = Math.max(1, Math.rint(left / middling));
                left -= grow(
                        start, groupsLeft == 1 ? Math.min(aim.most(), left) : varied(left / groupsLeft, start, left));
            }
        }
    }

    /** A size around the even one, so that groups do not all come out alike, which leaves enough for another. */
    private int varied(double even, int start, int left) {
        double chance = HashNoise.toUnit(HashNoise.hash(members.size(), start));
        long size = Math.round(even + (chance - 0.5) * (aim.most() - aim.fewest()));
        return (int) Math.max(aim.fewest(), Math.min(size, Math.min(aim.most(), left - aim.fewest())));
    }

    private int grow(int start, int size) {
        List<Integer> group = new ArrayList<>();
        SortedMap<Integer, Double> pulls = new TreeMap<>();
        int next = start;
        while (next != FREE && group.size() < size) {
            groupOf[next] = groups.size();
            group.add(next);
            pulls.remove(next);
            // Early members pull harder, which keeps the group round its start.
            double strength = 1 / Math.sqrt(group.size());
            members.get(next).bonds().forEach((neighbour, bond) -> {
                if (groupOf[neighbour] == FREE && belongTogether(start, neighbour)) {
                    pulls.merge(neighbour, bond * strength, Double::sum);
                }
            });
            next = mostDrawn(pulls);
        }
        groups.add(group);
        return group.size();
    }

    /** The candidate with the least to hold it elsewhere. */
    private int mostDrawn(SortedMap<Integer, Double> pulls) {
        int best = FREE;
        double most = Double.NEGATIVE_INFINITY;
        for (Map.Entry<Integer, Double> pull : pulls.entrySet()) {
            double elsewhere = 0;
            for (Map.Entry<Integer, Double> bond :
                    members.get(pull.getKey()).bonds().entrySet()) {
                boolean open = groupOf[bond.getKey()] == FREE && belongTogether(pull.getKey(), bond.getKey());
                elsewhere += open ? bond.getValue() : 0;
            }
            double drawn = pull.getValue() / (pull.getValue() + elsewhere + Double.MIN_NORMAL);
            if (drawn > most) {
                most = drawn;
                best = pull.getKey();
            }
        }
        return best;
    }

    /** Hands the members one by one to neighbouring groups, unless that would do more harm than it mends. */
    private void dissolveIfSmall(int group) {
        List<Integer> small = groups.get(group);
        if (small.isEmpty()
                || small.size() >= aim.fewest()
                || members.get(small.get(0)).whole()) {
            return;
        }
        int roomy = aim.most() + (2 * small.size() < aim.fewest() ? aim.fewest() / 2 : 0);
        if (!dissolve(group, false, aim.most()) && !dissolve(group, false, roomy)) {
            boolean stranded = small.stream().allMatch(member -> host(member, false, Integer.MAX_VALUE) == FREE);
            if (stranded
                    && small.stream().allMatch(member -> members.get(member).mixes())) {
                dissolve(group, true, Integer.MAX_VALUE);
            }
        }
    }

    private boolean dissolve(int group, boolean mixing, int limit) {
        List<Integer> waiting = new ArrayList<>(groups.get(group));
        Deque<Integer> moved = new ArrayDeque<>();
        for (int next = 0; next < waiting.size(); next++) {
            int member = waiting.get(next);
            int host = host(member, mixing, limit);
            if (host != FREE) {
                groups.get(host).add(member);
                groupOf[member] = host;
                moved.push(waiting.remove(next));
                next = -1;
            }
        }
        if (waiting.isEmpty()) {
            groups.get(group).clear();
            return true;
        }
        for (Integer member : moved) {
            groups.get(groupOf[member]).remove(member);
            groupOf[member] = group;
        }
        return false;
    }

    /** The neighbouring group with room that holds the member most strongly for its size. */
    private int host(int member, boolean mixing, int limit) {
        int best = FREE;
        double most = Double.NEGATIVE_INFINITY;
        for (Map.Entry<Integer, Double> bond : members.get(member).bonds().entrySet()) {
            int group = groupOf[bond.getKey()];
            int size = groups.get(group).size();
            boolean allowed = mixing
                    ? members.get(member)
                            .fence()
                            .equals(members.get(bond.getKey()).fence())
                    : belongTogether(member, bond.getKey());
            double hold = Math.sqrt(bond.getValue()) / ((double) size * size);
            if (allowed && group != groupOf[member] && size < limit && hold > most) {
                most = hold;
                best = group;
            }
        }
        return best;
    }
}
