package dev.landwright.pack;

/** One mod of a stack, as its manifest names it. */
public record StackedMod(String id, String version) {
    @Override
    public String toString() {
        return id + " " + version;
    }
}
