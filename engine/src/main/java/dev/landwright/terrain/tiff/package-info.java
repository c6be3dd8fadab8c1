/** Decodes TIFF and BigTIFF into tags and samples. What they mean is for the reader of maps to say. */
@NullMarked
package dev.landwright.terrain.tiff;

import org.jspecify.annotations.NullMarked;
