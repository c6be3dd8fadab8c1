package dev.landwright.cli.options;

import java.util.concurrent.Callable;
import picocli.CommandLine.Mixin;

/** A command that reads a pack and reports on it. It returns its exit code. */
public abstract class PackCommand implements Callable<Integer> {
    @Mixin
    protected PackOption pack;

    @Mixin
    protected Output output;
}
