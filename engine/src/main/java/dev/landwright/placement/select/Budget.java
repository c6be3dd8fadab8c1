package dev.landwright.placement.select;

/** What one count comes to in one part of a world, and how much of that is used. Equal only to itself. */
final class Budget {
    final Quota quota;
    final int part;
    final int limit;
    /** So many are placed ahead of the world's queue. */
    final int wanted;
    /** Fewer than this is a shortfall. It is under {@code wanted} where chance picked that from a range. */
    final int least;

    int used;

    Budget(Quota quota, int part, int limit, int wanted, int least) {
        this.quota = quota;
        this.part = part;
        this.limit = limit;
        this.wanted = wanted;
        this.least = least;
    }

    boolean isFull() {
        return used >= limit;
    }

    /** 1 when empty, 0 when full. */
    double room() {
        return isFull() ? 0 : 1 - (double) used / limit;
    }

    /** As in "the budget of 12 for the Ruin family". */
    @Override
    public String toString() {
        return "the budget of " + limit + " for " + quota.name(part);
    }
}
