package minesweeper.session;

import static java.util.concurrent.TimeUnit.MILLISECONDS;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.concurrent.atomic.AtomicLong;
import org.junit.jupiter.api.Test;

class FollowThroughTest {
    private final AtomicLong now = new AtomicLong();
    private final FollowThrough rule = new FollowThrough(now::get);

    @Test
    void everyClickCountsUntilSomethingEnds() {
        assertFalse(rule.isUnderWay());
    }

    @Test
    void clicksJustAfterAnEndAreDroppedWithoutProlongingTheWait() {
        rule.start();
        for (int click = 0; click < 3; click++) {
            now.addAndGet(MILLISECONDS.toNanos(100));
            assertTrue(rule.isUnderWay());
        }
        now.addAndGet(MILLISECONDS.toNanos(100));
        assertFalse(rule.isUnderWay());
    }

    @Test
    void eachEndStartsTheWaitAnew() {
        rule.start();
        now.addAndGet(FollowThrough.LENGTH.toNanos());
        rule.start();
        assertTrue(rule.isUnderWay());
    }
}
