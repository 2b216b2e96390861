package minesweeper.formulas;

import com.ezylang.evalex.Expression;
import com.ezylang.evalex.config.ExpressionConfiguration;
import com.ezylang.evalex.operators.OperatorIfc;
import com.ezylang.evalex.parser.ASTNode;
import com.ezylang.evalex.parser.ParseException;
import com.ezylang.evalex.parser.Token;
import java.text.Normalizer;
import java.util.List;
import java.util.Locale;
import minesweeper.engine.text.Texts;

/**
 * Has EvalEx parse an expression, and keeps only arithmetic of its tree. EvalEx does not evaluate it, since its decimals
 * of unlimited size would let {@code 9^9^9} run for hours.
 */
final class Parser {
    private static final Texts TEXTS = Texts.of(Parser.class);
    private static final ExpressionConfiguration GRAMMAR = ExpressionConfiguration.builder()
            .arraysAllowed(false)
            .structuresAllowed(false)
            .implicitMultiplicationAllowed(false)
            .powerOfPrecedence(OperatorIfc.OPERATOR_PRECEDENCE_POWER_HIGHER)
            .build();

    private Parser() {}

    static Term parse(String expression) {
        if (expression.isEmpty() || expression.length() > Formula.LONGEST_EXPRESSION) {
            throw refusal("expressionLength", Formula.LONGEST_EXPRESSION);
        }
        // A Chinese keyboard types full-width brackets and digits.
        String plain = Normalizer.normalize(expression.replace("²", "^2"), Normalizer.Form.NFKC)
                .replace('×', '*')
                .replace('÷', '/')
                .replace('−', '-');
        return term(tree(plain));
    }

    static IllegalArgumentException refusal(String key, Object... arguments) {
        return new IllegalArgumentException(TEXTS.get(key, arguments));
    }

    private static ASTNode tree(String expression) {
        try {
            return new Expression(expression, GRAMMAR).getAbstractSyntaxTree();
        } catch (ParseException e) {
            throw explain(e, expression);
        } catch (RuntimeException tripped) {
            throw refusal("incomplete");
        }
    }

    /** EvalEx has neither kinds of error nor translations, so its English is sorted here. */
    private static IllegalArgumentException explain(ParseException error, String expression) {
        String message = error.getMessage();
        if (message.startsWith("Undefined")) {
            return refusal("notArithmetic", error.getTokenString());
        }
        if (message.contains("brace")) {
            return refusal("brackets");
        }
        if (message.contains("parameters")) {
            return refusal("arguments", error.getTokenString());
        }
        if (message.equals("Missing operator") || message.equals("Too many operands")) {
            return refusal("missingOperator");
        }
        return error.getEndPosition() >= expression.length()
                ? refusal("incomplete")
                : refusal("unexpected", error.getTokenString(), error.getStartPosition());
    }

    private static Term term(ASTNode node) {
        Token token = node.getToken();
        String text = token.getValue();
        List<Term> parts = node.getParameters().stream().map(Parser::term).toList();
        return switch (token.getType()) {
            case NUMBER_LITERAL -> number(text);
            case VARIABLE_OR_CONSTANT ->
                Variables.find(text)
                        .orElseThrow(() -> refusal("unknownName", text, String.join(", ", Variables.names())));
            case PREFIX_OPERATOR -> sign(text, parts.get(0));
            case INFIX_OPERATOR -> operator(text, parts.get(0), parts.get(1));
            case FUNCTION -> function(text, parts);
            default -> throw refusal("notArithmetic", text);
        };
    }

    private static Term number(String text) {
        try {
            return Term.constant(Double.parseDouble(text));
        } catch (NumberFormatException hexadecimal) {
            throw refusal("notArithmetic", text);
        }
    }

    private static Term sign(String sign, Term term) {
        return switch (sign) {
            case "-" -> term.map(value -> -value, term.whole());
            case "+" -> term;
            default -> throw refusal("notArithmetic", sign);
        };
    }

    private static Term operator(String sign, Term left, Term right) {
        return switch (sign) {
            case "+" -> left.combine(right, (a, b) -> a + b, true);
            case "-" -> left.combine(right, (a, b) -> a - b, true);
            case "*" -> left.combine(right, (a, b) -> a * b, true);
            case "%" -> left.combine(right, (a, b) -> a % b, true);
            case "/" -> left.combine(right, (a, b) -> a / b, false);
            case "^" -> left.combine(right, Math::pow, false);
            default -> throw refusal("notArithmetic", sign);
        };
    }

    private static Term function(String name, List<Term> parts) {
        if (parts.isEmpty()) {
            throw refusal("notArithmetic", name + "()");
        }
        Term first = parts.get(0);
        return switch (name.toLowerCase(Locale.ROOT)) {
            case "abs" -> first.map(Math::abs, first.whole());
            case "sqrt" -> first.map(Math::sqrt, false);
            case "log" -> first.map(Math::log, false);
            case "log10" -> first.map(Math::log10, false);
            case "floor" -> first.map(Math::floor, true);
            case "ceiling" -> first.map(Math::ceil, true);
            case "min" ->
                parts.stream().reduce((a, b) -> a.combine(b, Math::min, true)).orElseThrow();
            case "max" ->
                parts.stream().reduce((a, b) -> a.combine(b, Math::max, true)).orElseThrow();
            default -> throw refusal("notArithmetic", name);
        };
    }
}
