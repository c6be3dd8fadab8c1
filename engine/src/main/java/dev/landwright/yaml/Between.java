package dev.landwright.yaml;

import com.fasterxml.jackson.annotation.JsonValue;
import dev.landwright.wording.Numbers;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A value that is one number, or a range such as {@code 2..5} from which chance picks. It is no record, since a record
 * is written as keys.
 */
public final class Between {
    private final double least;
    private final double most;

    public Between(double least, double most) {
        this.least = least;
        this.most = most;
    }

    public double least() {
        return least;
    }

    public double most() {
        return most;
    }

    /** {@code luck} is from 0, inclusive, to 1, exclusive. */
    public double at(double luck) {
        return least + luck * (most - least);
    }

    /** As {@link #at}, with each whole number equally likely. */
    public int wholeAt(double luck) {
        return (int) (least + luck * (most - least + 1));
    }

    public boolean isWhole() {
        return least % 1 == 0 && most % 1 == 0;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Between that && least == that.least && most == that.most;
    }

    @Override
    public int hashCode() {
        return Objects.hash(least, most);
    }

    @JsonValue
    @Override
    public String toString() {
        return Numbers.exact(least) + (least == most ? "" : ".." + Numbers.exact(most));
    }
}
