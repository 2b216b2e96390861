package minesweeper.store.progress;

/**
 * Something that a player has done, such as finishing a lesson or answering in the trainer. A record is never changed or
 * removed, and equal records are one. So merging two computers is the union of their records, in whatever order, and
 * all progress is worked out from that set.
 *
 * @param kind a stored name, chosen by the feature that reads such records
 * @param date in milliseconds since 1970, or {@link #UNDATED}
 * @param value whatever that feature needs
 */
public record ProgressRecord(String kind, long date, String value) {
    public static final long UNDATED = 0;
}
