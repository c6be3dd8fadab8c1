package dev.landwright.placement;

/**
 * A count that called for more Features than could be placed. Of a count for each Region or other part, this is the part
 * that fell furthest short.
 *
 * @param templateId for a family's count, words such as "the Ruin family"
 * @param cause names the part, and says where its candidates were lost
 */
public record Shortfall(String templateId, int minCount, int placed, String cause) {

    @Override
    public String toString() {
        return "A count asks for " + minCount + " of " + templateId + ", but " + placed + " could be placed: " + cause
                + ".";
    }
}
