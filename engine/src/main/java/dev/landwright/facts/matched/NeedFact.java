package dev.landwright.facts.matched;

/** {@code Need} in a rule: a holding that an offer costs or asks for. */
public record NeedFact(
        @RuleField("The Offer that needs it.") OfferFact offer,

        @RuleField(value = "The holding.", ids = "play.holdings")
        String holding,

        @RuleField("What players call the holding.") String name,
        @RuleField("How much is needed.") double amount,
        @RuleField("How much the character has.") double held) {}
