package dev.landwright.facts;

/** A fact object with numbers that the pack defines. Rules read them by name, and are compiled to this index. */
public interface Numbered {
    /** The index is that of the name in a {@link FactTable} of the section's ids. */
    double number(int index);
}
