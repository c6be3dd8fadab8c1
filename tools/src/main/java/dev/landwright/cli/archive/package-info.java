/** The class-data archive, from which Java maps the classes that it would otherwise load at every start. */
@NullMarked
package dev.landwright.cli.archive;

import org.jspecify.annotations.NullMarked;
