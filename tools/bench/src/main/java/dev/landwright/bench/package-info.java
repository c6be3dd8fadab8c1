/** JMH benchmarks. */
@NullMarked
package dev.landwright.bench;

import org.jspecify.annotations.NullMarked;
