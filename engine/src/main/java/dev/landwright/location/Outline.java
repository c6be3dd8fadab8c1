package dev.landwright.location;

import java.util.List;

/** One connected polygon. Each ring repeats its first point at the end; rings after the first are holes. */
public record Outline(List<List<Point>> rings) {

    public Outline {
        rings = rings.stream().map(List::copyOf).toList();
    }

    /** In square metres, without the holes. */
    public double area() {
        double area = areaOf(rings.get(0));
        for (List<Point> hole : rings.subList(1, rings.size())) {
            area -= areaOf(hole);
        }
        return area;
    }

    /** In metres, around the holes too. */
    public double length() {
        double length = 0;
        for (List<Point> ring : rings) {
            for (int i = 1; i < ring.size(); i++) {
                length += ring.get(i).distanceTo(ring.get(i - 1));
            }
        }
        return length;
    }

    public static double areaOfAll(List<Outline> polygon) {
        return polygon.stream().mapToDouble(Outline::area).sum();
    }

    public static double areaOf(List<Point> ring) {
        double twice = 0;
        for (int i = 1; i < ring.size(); i++) {
            twice += (ring.get(i).x() - ring.get(i - 1).x())
                    * (ring.get(i).y() + ring.get(i - 1).y());
        }
        return Math.abs(twice) / 2;
    }
}
