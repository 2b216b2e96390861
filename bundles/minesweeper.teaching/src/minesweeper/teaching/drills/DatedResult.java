package minesweeper.teaching.drills;

import java.time.LocalDate;

/** An answer, and the day on which the player gave it. */
public record DatedResult(Result result, LocalDate day) {}
