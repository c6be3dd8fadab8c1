package dev.landwright.expression;

import dev.landwright.expression.Token.Kind;
import dev.landwright.source.SourceFile;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.regex.Pattern;
import org.apache.commons.text.StringEscapeUtils;

/** Cuts a stretch of a source file into tokens, dropping white space and comments. */
final class Lexer {
    private static final List<String> PAIRS = List.of("&&", "||", "==", "!=", "<=", ">=", "=>", "=<", "<>");
    private static final String CURLY_QUOTES = "\u201C\u201D\u201E\u2018\u2019";

    private static final Pattern NUMBER = Pattern.compile("\\d{0,15}\\.?\\d{1,17}");
    private static final Pattern ESCAPE = Pattern.compile("\\\\([\nbtnfr\"'\\\\]|u\\p{XDigit}{4})");
    private static final Pattern UNPRINTABLE = Pattern.compile("[\\p{Cc}\\p{Cs}&&[^\t]]");

    private static final int LONGEST_TOKEN = 300;

    private final SourceFile source;
    private final String text;
    private final int end;
    private int at;

    private Lexer(SourceFile source, int from, int end) {
        this.source = source;
        this.text = source.text();
        this.at = from;
        this.end = end;
    }

    /** Stops at the first token past {@code most}. The last token is always {@link Kind#END}. */
    static List<Token> tokens(SourceFile source, int from, int end, int most) {
        Lexer lexer = new Lexer(source, from, end);
        List<Token> tokens = new ArrayList<>();
        int lastEnd = from;
        while (lexer.skipBlanks()) {
            tokens.add(lexer.next());
            if (tokens.size() > most) {
                break;
            }
            lastEnd = lexer.at;
        }
        tokens.add(new Token(Kind.END, "", source.at(lastEnd), lastEnd));
        return tokens;
    }

    private boolean skipBlanks() {
        while (at < end) {
            char next = text.charAt(at);
            if (Character.isWhitespace(next) || Character.isSpaceChar(next)) {
                at++;
            } else if (text.startsWith("//", at)) {
                skipWhile(c -> c != '\n');
            } else if (text.startsWith("/*", at) && text.indexOf("*/", at + 2) >= 0) {
                at = text.indexOf("*/", at + 2) + 2;
            } else {
                return true;
            }
        }
        return false;
    }

    private Token next() {
        int start = at;
        int first = text.codePointAt(at);
        if (first == '"' || first == '\'') {
            return string((char) first);
        }
        if (isDigit(first) || (first == '.' && at + 1 < end && isDigit(text.charAt(at + 1)))) {
            skipWhile(c -> isWordPart(c) || c == '.');
            String digits = text.substring(start, at);
            return NUMBER.matcher(digits).matches()
                    ? token(Kind.NUMBER, digits, start)
                    : token(Kind.FAULT, "\"" + digits + "\" is not a number. Write plain digits, as in 12.5.", start);
        }
        if (first == '$' || first == '_' || Character.isLetter(first)) {
            at += Character.charCount(first);
            skipWhile(Lexer::isWordPart);
            return token(first == '$' ? Kind.VARIABLE : Kind.WORD, text.substring(start, at), start);
        }
        if (text.startsWith("/*", at)) {
            at = end;
            return token(Kind.FAULT, "This comment is never closed. End it with */.", start);
        }
        at += PAIRS.contains(text.substring(at, Math.min(at + 2, text.length()))) ? 2 : Character.charCount(first);
        if (CURLY_QUOTES.indexOf(first) >= 0) {
            return token(Kind.FAULT, "This is a curly quote from a word processor. Use the plain \" instead.", start);
        }
        return token(Kind.SYMBOL, text.substring(start, at), start);
    }

    private Token string(char quote) {
        int start = at++;
        while (at < end && text.charAt(at) != '\n') {
            char next = text.charAt(at++);
            if (next == quote) {
                return unescaped(text.substring(start + 1, at - 1), start);
            }
            at += next == '\\' && at < end ? 1 : 0;
        }
        return token(Kind.FAULT, "This string is never closed. End it with " + quote + " on the same line.", start);
    }

    /** Escapes mean what they do in DRL, which are Java's. */
    private Token unescaped(String written, int start) {
        boolean escapes = written.contains("\\");
        if (escapes && ESCAPE.matcher(written).replaceAll("").contains("\\")) {
            return token(Kind.FAULT, "A backslash here starts no escape. For the sign itself, write two.", start);
        }
        String content = escapes ? StringEscapeUtils.unescapeJava(written) : written;
        return UNPRINTABLE.matcher(content).find()
                ? token(Kind.FAULT, "This string holds a line break or a control character. Remove it.", start)
                : token(Kind.STRING, content, start);
    }

    private void skipWhile(IntPredicate wanted) {
        while (at < end && wanted.test(text.codePointAt(at))) {
            at += Character.charCount(text.codePointAt(at));
        }
    }

    private Token token(Kind kind, String content, int start) {
        return content.length() > LONGEST_TOKEN
                ? new Token(
                        Kind.FAULT, "This is past the limit of " + LONGEST_TOKEN + " characters.", source.at(start), at)
                : new Token(kind, content, source.at(start), at);
    }

    private static boolean isDigit(int c) {
        return c >= '0' && c <= '9';
    }

    private static boolean isWordPart(int c) {
        return c == '_' || Character.isLetterOrDigit(c) || Character.getType(c) == Character.NON_SPACING_MARK;
    }
}
