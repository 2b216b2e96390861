package minesweeper.store;

/** How the history is sorted. Ties go by id, and games without the value come last. */
public final class Order {
    public static final Order DATE = new Order("date");
    public static final Order ID = new Order("id");
    public static final Order LEVEL = new Order("((width * height) << 30) + (mines << 10) + width");
    public static final Order DEALING = new Order("dealing");
    public static final Order RESULT = new Order("2 * won + (status IN ('EXPLODED', 'TIMED_OUT'))");
    public static final Order PLAYER = new Order("player COLLATE NOCASE");
    public static final Order MARKS = new Order("8 * practice + 4 * imported + 2 * paused + NOT used_flags");

    private final String expression;
    private final boolean descending;

    private Order(String expression) {
        this(expression, false);
    }

    private Order(String expression, boolean descending) {
        this.expression = expression;
        this.descending = descending;
    }

    /** Sorts by a measure, least first, as the constants do. */
    public static Order by(Measure measure) {
        return new Order(measure.column());
    }

    public Order reversed() {
        return new Order(expression, !descending);
    }

    String sql() {
        return " ORDER BY " + expression + (descending ? " DESC, id DESC" : " NULLS LAST, id");
    }
}
