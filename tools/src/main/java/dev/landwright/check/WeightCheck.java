package dev.landwright.check;

import dev.landwright.pack.catalog.FactDefinition;
import dev.landwright.wording.Numbers;

/** Finds weights that count for next to nothing, because their fact has the whole range of a physical measure. */
record WeightCheck(PartialPack partial, Findings findings) {
    private static final double TOP_SCORE = 100;

    void run() {
        for (FactDefinition fact : partial.catalog().facts().values()) {
            if ((fact.max() > TOP_SCORE && fact.passesUnstatedEnd(fact.max() + 1))
                    || (fact.min() < 0 && fact.passesUnstatedEnd(fact.min() - 1))) {
                partial.catalog().templates().stream()
                        .filter(template -> template.weights().containsKey(fact.id()))
                        .findFirst()
                        .ifPresent(template -> findings.warning(
                                fact.position(),
                                template.id() + " weighs " + fact.id() + " as a share of " + Numbers.text(fact.min())
                                        + ".." + Numbers.text(fact.max()) + ", all that its "
                                        + (fact.measure() == null ? "formula" : "measure") + " can give, so it "
                                        + "hardly varies. State the \"min\" and \"max\" that matter."));
            }
        }
    }
}
