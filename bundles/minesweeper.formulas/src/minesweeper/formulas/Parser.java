package minesweeper.formulas;

import java.text.Normalizer;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import minesweeper.engine.text.Texts;
import minesweeper.formulas.Tokens.Kind;
import minesweeper.formulas.Tokens.Token;

/**
 * Reads a formula, with one method for each rule of this grammar.
 *
 * <pre>
 * sum     = product {("+" | "-") product}
 * product = signed {("*" | "/" | "%") signed}
 * signed  = ("+" | "-") signed | power
 * power   = value [SUPERSCRIPT] ["^" signed]
 * value   = NUMBER | NAME | NAME "(" sum {"," sum} ")" | "(" sum ")"
 * </pre>
 */
final class Parser {
    private static final Texts TEXTS = Texts.of(Parser.class);

    private final Deque<Token> tokens;

    private Parser(Deque<Token> tokens) {
        this.tokens = tokens;
    }

    static Term parse(String expression) {
        if (expression.isEmpty() || expression.length() > Formula.LONGEST_EXPRESSION) {
            throw refusal("expressionLength", Formula.LONGEST_EXPRESSION);
        }
        Parser parser = new Parser(Tokens.of(expression));
        Term term = parser.sum();
        if (parser.tokens.element().kind() != Kind.END) {
            throw parser.strayAfterValue();
        }
        return term;
    }

    static IllegalArgumentException refusal(String key, Object... arguments) {
        return new IllegalArgumentException(TEXTS.get(key, arguments));
    }

    private Term sum() {
        Term sum = product();
        while (true) {
            if (take("+")) {
                sum = sum.combine(product(), (a, b) -> a + b, true);
            } else if (take("-")) {
                sum = sum.combine(product(), (a, b) -> a - b, true);
            } else {
                return sum;
            }
        }
    }

    private Term product() {
        Term product = signed();
        while (true) {
            if (take("*")) {
                product = product.combine(signed(), (a, b) -> a * b, true);
            } else if (take("/")) {
                product = product.combine(signed(), (a, b) -> a / b, false);
            } else if (take("%")) {
                product = product.combine(signed(), (a, b) -> a % b, true);
            } else {
                return product;
            }
        }
    }

    private Term signed() {
        if (take("-")) {
            Term term = signed();
            return term.map(value -> -value, term.whole());
        }
        return take("+") ? signed() : power();
    }

    private Term power() {
        Term base = value();
        if (tokens.element().kind() == Kind.SUPERSCRIPT) {
            String exponent = Normalizer.normalize(tokens.remove().text(), Normalizer.Form.NFKC);
            base = base.combine(Term.constant(Double.parseDouble(exponent.replace('−', '-'))), Math::pow, false);
        }
        return take("^") ? base.combine(signed(), Math::pow, false) : base;
    }

    private Term value() {
        if (take("(")) {
            Term inside = sum();
            closeBracket();
            return inside;
        }
        Token token = tokens.remove();
        return switch (token.kind()) {
            case NUMBER -> Term.constant(Double.parseDouble(token.text()));
            case NAME -> take("(") ? call(token.text()) : variable(token.text());
            case END -> throw refusal("incomplete");
            case SIGN, SUPERSCRIPT -> throw refusal("unexpected", token.text(), token.place());
        };
    }

    private static Term variable(String name) {
        return Variables.find(name)
                .orElseThrow(() -> refusal("unknownName", name, String.join(", ", Variables.names())));
    }

    private Term call(String name) {
        List<Term> arguments = new ArrayList<>();
        if (!take(")")) {
            do {
                arguments.add(sum());
            } while (take(","));
            closeBracket();
        }
        return Functions.apply(name, arguments);
    }

    private void closeBracket() {
        if (!take(")")) {
            throw strayAfterValue();
        }
    }

    private IllegalArgumentException strayAfterValue() {
        Token token = tokens.element();
        if (token.kind() == Kind.END || token.text().equals(")")) {
            return refusal("brackets");
        }
        boolean startsValue = token.kind() == Kind.NUMBER
                || token.kind() == Kind.NAME
                || token.text().equals("(");
        return startsValue ? refusal("missingOperator") : refusal("unexpected", token.text(), token.place());
    }

    private boolean take(String sign) {
        boolean found = tokens.element().text().equals(sign);
        if (found) {
            tokens.remove();
        }
        return found;
    }
}
