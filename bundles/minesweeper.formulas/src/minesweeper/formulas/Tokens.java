package minesweeper.formulas;

import java.text.Normalizer;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Cuts a formula into numbers, names, raised exponents and signs. */
final class Tokens {
    enum Kind {
        NUMBER("(?:\\d+\\.?\\d*|\\.\\d+)(?:[eE][-+]?\\d+)?"),
        NAME("[\\p{L}_][\\p{L}\\d_]*"),
        SUPERSCRIPT("[⁺⁻]?[⁰¹²³⁴⁵⁶⁷⁸⁹]+"),
        SIGN("[-+*/%^(),]"),
        END("\\z");

        private final Pattern pattern;

        Kind(String pattern) {
            this.pattern = Pattern.compile(pattern);
        }
    }

    /** The place counts characters from 1. */
    record Token(Kind kind, String text, int place) {}

    private Tokens() {}

    /** Returns the tokens, the last of which is {@link Kind#END}. */
    static Deque<Token> of(String expression) {
        String text = expression
                .replace("log₁₀", "log10")
                .codePoints()
                .mapToObj(Tokens::plain)
                .collect(Collectors.joining());
        Deque<Token> tokens = new ArrayDeque<>();
        for (int at = 0; at <= text.length(); ) {
            if (at < text.length() && Character.isWhitespace(text.charAt(at))) {
                at++;
            } else {
                Token token = tokenAt(text, at);
                tokens.add(token);
                at += Math.max(1, token.text().length());
            }
        }
        return tokens;
    }

    private static Token tokenAt(String text, int at) {
        for (Kind kind : Kind.values()) {
            Matcher token = kind.pattern.matcher(text).region(at, text.length());
            if (token.lookingAt()) {
                return new Token(kind, token.group(), at + 1);
            }
        }
        throw Parser.refusal("notArithmetic", Character.toString(text.codePointAt(at)));
    }

    /**
     * Makes the full-width characters of a Chinese keyboard plain. Raised, lowered and circled characters and fractions
     * stay as they are, since Unicode's normal form would make 103 of 10³.
     */
    private static String plain(int character) {
        int type = Character.getType(character);
        String typed = Character.toString(character);
        if (type == Character.OTHER_NUMBER
                || type == Character.MODIFIER_LETTER
                || Character.UnicodeBlock.of(character) == Character.UnicodeBlock.SUPERSCRIPTS_AND_SUBSCRIPTS) {
            return typed;
        }
        return Normalizer.normalize(typed, Normalizer.Form.NFKC)
                .replace('×', '*')
                .replace('÷', '/')
                .replace('−', '-');
    }
}
