package dev.landwright.expression;

import java.util.List;

/** One of a row of names that a pack defines, and that rules compare by their order. {@code toString} gives the name. */
public interface Ordered {

    /** All the names, least first. */
    List<String> order();
}
