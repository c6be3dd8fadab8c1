package dev.landwright.studio.live;

import dev.landwright.engine.Engine;

/**
 * The pack as it loaded once.
 *
 * @param number from 1
 * @param burst the number of the first of the saves that led up to this one with no pause
 */
record Revision(Engine landwright, int number, int burst) {}
