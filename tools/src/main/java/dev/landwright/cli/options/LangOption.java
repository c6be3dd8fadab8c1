package dev.landwright.cli.options;

import picocli.CommandLine.Option;

/** The {@code --lang} option. */
public final class LangOption {
    @Option(
            names = "--lang",
            paramLabel = "TAG",
            description = "The language of the pack's text, such as de. Default: its own words.")
    private String tag = "";

    /** Empty for the pack's own words. */
    public String tag() {
        return tag;
    }
}
