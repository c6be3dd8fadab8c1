package dev.landwright.facts.matched;

import dev.landwright.facts.FactTable;

/** A fact object with numbers that the pack defines. Rules read them by name, and are compiled to this index. */
public interface Numbered {
    /** The index is that of the name in a {@link FactTable} of the section's ids. */
    double number(int index);
}
