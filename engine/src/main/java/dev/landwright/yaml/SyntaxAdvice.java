package dev.landwright.yaml;

import com.google.common.base.CharMatcher;
import dev.landwright.problem.Problem;
import dev.landwright.source.Position;
import dev.landwright.source.SourceFile;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.yaml.snakeyaml.error.Mark;
import org.yaml.snakeyaml.error.MarkedYAMLException;

/** Puts SnakeYAML's complaints in an author's words. */
final class SyntaxAdvice {
    static final String NO_BREAK_SPACE =
            "This is a no-break space, as web pages and word processors make. Type plain spaces instead.";

    /** Slips that read as plain text, so that the parser stumbles only further on. */
    private static final Pattern HIDDEN_SLIP = Pattern.compile("(?m)^[ -]*+\\w*+:?(\u00A0)|^ *+(//)");

    private SyntaxAdvice() {}

    static Problem of(MarkedYAMLException fault, SourceFile source) {
        String cause = fault.getProblem();
        Position noticed = source.atCodePoint(fault.getProblemMark().getIndex());
        Matcher slip = HIDDEN_SLIP.matcher(source.text()).region(0, noticed.offset());
        if (slip.find()) {
            return slip.group(1) != null
                    ? source.at(slip.start(1)).problem(NO_BREAK_SPACE)
                    : source.at(slip.start(2)).problem("In YAML a comment starts with #.");
        }
        boolean unclosed = cause.contains("end of stream") || cause.contains("could not find expected ':'");
        Mark opening = fault.getContextMark();
        Position at = unclosed && opening != null ? source.atCodePoint(opening.getIndex()) : noticed;
        if (cause.contains("<scalar>") && followsAQuote(at)) {
            return at.problem(
                    "This value goes on after its closing quote. Put all of it between quotes of the other kind.");
        }
        return at.problem("This is not valid YAML: " + explained(cause));
    }

    private static boolean followsAQuote(Position at) {
        String before = CharMatcher.is(' ').trimTrailingFrom(at.source().text().substring(0, at.offset()));
        return before.endsWith("\"") || before.endsWith("'");
    }

    private static String explained(String cause) {
        if (cause.contains("'`'")) {
            return "it starts with a backtick. If this is a code fence, delete the line.";
        }
        if (cause.contains("(TAB)")) {
            return "it is indented with a tab. Use spaces.";
        }
        if (cause.contains("mapping values are not allowed")) {
            return "a colon stands inside a value. Put the value in quotes, or check this line's indentation.";
        }
        if (cause.contains("expected <block end>")) {
            return "this does not line up with the keys or items above it. Check its indentation.";
        }
        if (cause.contains("another document")) {
            return "a second document starts here. Remove the ---, or move the rest to a file of its own.";
        }
        return cause + ".";
    }
}
