/** Maps as files: rasters, tables and the world.yaml that names them. */
@NullMarked
package dev.landwright.terrain.files;

import org.jspecify.annotations.NullMarked;
