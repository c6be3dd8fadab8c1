package dev.landwright.cli.options;

/** Options that cannot be obeyed. It is reported like those that cannot be parsed: with the usage, and exit code 2. */
public final class Misuse extends RuntimeException {
    private static final long serialVersionUID = 1;

    public Misuse(String message) {
        super(message);
    }

    public static int checkRange(String option, int value, int least, int most) {
        if (value < least || value > most) {
            throw new Misuse(option + " must be from " + least + " to " + most + ", but is " + value + ".");
        }
        return value;
    }
}
