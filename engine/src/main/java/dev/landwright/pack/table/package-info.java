/** A pack's tables, read as the YAML and DRL that they stand for, with each line traced to its cell. */
@NullMarked
package dev.landwright.pack.table;

import org.jspecify.annotations.NullMarked;
