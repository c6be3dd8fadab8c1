package dev.landwright.location;

import java.util.List;

/** One connected polygon. Each ring repeats its first point at the end; rings after the first are holes. */
public record Outline(List<List<Point>> rings) {}
