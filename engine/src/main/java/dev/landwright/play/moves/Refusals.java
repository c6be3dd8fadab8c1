package dev.landwright.play.moves;

import com.google.common.collect.ImmutableSortedSet;
import dev.landwright.pack.catalog.play.Chain;
import dev.landwright.pack.catalog.play.EngineBlocker;
import dev.landwright.pack.play.ControlState;
import dev.landwright.pack.play.Tenure;
import dev.landwright.play.Blocker;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** The blockers that the engine itself gives an offer in one Location. */
record Refusals(GameState game, int index) {
    private static final Comparator<Blocker> ORDER = Comparator.comparing(Blocker::code)
            .thenComparing(Blocker::text)
            .thenComparing(Blocker::subject)
            .thenComparing(Blocker::needed)
            .thenComparing(Blocker::actual);

    /** What neither a rule nor the host can lift: the order of a chain, another faction's hold, and land that is not claimable. */
    List<Blocker> inviolable(Offer offer) {
        List<Blocker> blockers = new ArrayList<>();
        Chain.Link link = offer.link();
        int done = link == null ? 0 : game.chains().stepsDone(link.chain());
        if (link != null && link.index() > done) {
            blockers.add(game.book()
                    .blocker(
                            EngineBlocker.EARLIER_STEP,
                            link.index(),
                            done,
                            game.chains().nameOf(link.chain().steps().get(done))));
        }
        if (game.tenure(index) == Tenure.FOREIGN
                && ((link != null && link.founds() && link.isLast())
                        || offer.task().effects().stream()
                                .anyMatch(each -> each.control() != null || each.designation() != null))) {
            blockers.add(game.book()
                    .blocker(
                            EngineBlocker.FOREIGN_LAND, "", "", game.hold(index).ownerId()));
        }
        if (offer.task().effects().stream().anyMatch(each -> each.control() == ControlState.CLAIMED)) {
            Claims.objection(game, index).ifPresent(blockers::add);
        }
        return blockers;
    }

    /** Whatever the rules say, nothing is paid that is not held, and nothing is done once the game is over. */
    Offer addedTo(Offer offer) {
        Playbook book = game.book();
        List<Blocker> blockers = offer.blockers();
        for (Blocker own : inviolable(offer)) {
            blockers.removeIf(byRule -> byRule.code().equals(own.code()));
            blockers.add(own);
        }
        game.ending().ifPresent(ending -> {
            blockers.clear();
            blockers.add(book.blocker(EngineBlocker.GAME_OVER, "", "", ending.name()));
        });
        if (blockers.isEmpty()) {
            offer.costs().forEach((holding, cost) -> {
                if (cost > 0
                        && game.holding(holding) - cost < book.holding(holding).min()) {
                    blockers.add(book.blocker(
                            EngineBlocker.LACKS,
                            cost,
                            game.holding(holding),
                            book.holding(holding).name()));
                }
            });
        }
        List<Blocker> sorted = ImmutableSortedSet.copyOf(ORDER, blockers).asList();
        return new Offer(
                offer.task(),
                offer.feature(),
                offer.source(),
                offer.costs(),
                offer.progress(),
                offer.link(),
                offer.reading(),
                sorted);
    }
}
