/** Tables as spreadsheets save them. */
@NullMarked
package dev.landwright.terrain.table;

import org.jspecify.annotations.NullMarked;
