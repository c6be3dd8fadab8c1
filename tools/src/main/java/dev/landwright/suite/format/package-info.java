/** The keys of a {@code *.test.yaml} file, whose root is a {@link dev.landwright.suite.format.Suite}. */
@NullMarked
package dev.landwright.suite.format;

import org.jspecify.annotations.NullMarked;
