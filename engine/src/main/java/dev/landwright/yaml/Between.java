package dev.landwright.yaml;

import com.fasterxml.jackson.annotation.JsonValue;
import dev.landwright.wording.Numbers;

/** A value that is one number, or a range such as {@code 2..5} from which chance picks. */
public record Between(double least, double most) {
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

    @JsonValue
    @Override
    public String toString() {
        return Numbers.exact(least) + (least == most ? "" : ".." + Numbers.exact(most));
    }
}
