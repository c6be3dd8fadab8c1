package dev.landwright.wording;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.Arrays;

/** Numbers as messages and documents show them, whatever the locale. */
public final class Numbers {
    private Numbers() {}

    /** At most three decimals, with no trailing zeros and no exponent. */
    public static String text(double value) {
        return Double.isFinite(value)
                ? BigDecimal.valueOf(value)
                        .setScale(3, RoundingMode.HALF_UP)
                        .stripTrailingZeros()
                        .toPlainString()
                : Double.toString(value);
    }

    /** As {@link #text}, with as many more decimals as it takes to stay on the right side of each threshold. */
    public static String beside(double value, double... thresholds) {
        if (!Double.isFinite(value)) {
            return text(value);
        }
        for (int decimals = 3; ; decimals++) {
            BigDecimal rounded = BigDecimal.valueOf(value).setScale(decimals, RoundingMode.HALF_UP);
            if (Arrays.stream(thresholds)
                    .filter(Double::isFinite)
                    .allMatch(each -> Math.signum(rounded.doubleValue() - each) == Math.signum(value - each))) {
                return rounded.stripTrailingZeros().toPlainString();
            }
        }
    }

    /** Every digit, with no trailing zeros and no exponent. */
    public static String exact(double value) {
        return BigDecimal.valueOf(value).stripTrailingZeros().toPlainString();
    }

    /** Rounds to the three decimals that documents store, so that a stored value decides as the live one did. */
    public static double stored(double value) {
        return Math.rint(value * 1000) / 1000 + 0.0;
    }

    /** As in "1 Location" and "2 Locations". */
    public static String count(long count, String noun) {
        return count + " " + noun + (count == 1 ? "" : "s");
    }
}
