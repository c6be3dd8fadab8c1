/** Tables as spreadsheets save them. */
@NullMarked
package dev.landwright.table;

import org.jspecify.annotations.NullMarked;
