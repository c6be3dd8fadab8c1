package dev.landwright.expression;

/** The operators that stand between two values. A higher precedence binds tighter. */
public enum Operator {
    OR("||", 1),
    AND("&&", 2),
    EQUAL("==", 3),
    NOT_EQUAL("!=", 3),
    LESS("<", 3),
    AT_MOST("<=", 3),
    GREATER(">", 3),
    AT_LEAST(">=", 3),
    CONTAINS("contains", 3),
    LACKS("not contains", 3),
    PLUS("+", 4),
    MINUS("-", 4),
    TIMES("*", 5),
    DIVIDE("/", 5),
    REMAINDER("%", 5);

    static final int COMPARISON = 3;

    private final String symbol;
    private final int precedence;

    Operator(String symbol, int precedence) {
        this.symbol = symbol;
        this.precedence = precedence;
    }

    public String symbol() {
        return symbol;
    }

    int precedence() {
        return precedence;
    }

    public boolean isLogical() {
        return precedence < COMPARISON;
    }

    public boolean isArithmetic() {
        return precedence > COMPARISON;
    }

    public boolean isOnLists() {
        return this == CONTAINS || this == LACKS;
    }

    public boolean isOrdering() {
        return this == LESS || this == AT_MOST || this == GREATER || this == AT_LEAST;
    }

    /** Applies the operator to numbers, where 0 is false and 1 is true. Division by zero gives 0, and leaves 0. */
    public double apply(double left, double right) {
        return switch (this) {
            case OR -> left != 0 || right != 0 ? 1 : 0;
            case AND -> left != 0 && right != 0 ? 1 : 0;
            case EQUAL -> left == right ? 1 : 0;
            case NOT_EQUAL -> left != right ? 1 : 0;
            case LESS -> left < right ? 1 : 0;
            case AT_MOST -> left <= right ? 1 : 0;
            case GREATER -> left > right ? 1 : 0;
            case AT_LEAST -> left >= right ? 1 : 0;
            case PLUS -> left + right;
            case MINUS -> left - right;
            case TIMES -> left * right;
            case DIVIDE -> right == 0 ? 0 : left / right;
            case REMAINDER -> right == 0 ? 0 : left % right;
            case CONTAINS, LACKS -> throw new IllegalStateException(symbol + " does not apply to numbers");
        };
    }
}
