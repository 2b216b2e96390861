package minesweeper.session.today;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.time.ZonedDateTime;
import org.junit.jupiter.api.Test;

class MidnightTest {
    private ZonedDateTime now = ZonedDateTime.parse("2026-03-28T23:59:58+01:00[Europe/Berlin]");
    private final Midnight midnight = new Midnight(() -> now);

    @Test
    void theNextLookIsJustAfterMidnightAndFindsTheNewDayOnce() {
        assertFalse(midnight.hasPassed());
        assertEquals(2001, midnight.msToNextLook());
        now = now.plusSeconds(2);
        assertTrue(midnight.hasPassed());
        assertFalse(midnight.hasPassed());
    }

    @Test
    void aSleepOrAClockSetBackIsNoticedWithinSeconds() {
        now = now.minusHours(5);
        assertEquals(15_000, midnight.msToNextLook());
        now = now.plusDays(3);
        assertTrue(midnight.hasPassed());
        now = now.minusDays(1);
        assertTrue(midnight.hasPassed());
    }
}
