package minesweeper.ui.analysis.board;

import java.util.Arrays;
import minesweeper.ui.analysis.Messages;
import minesweeper.ui.services.settings.Settings;

/** How fast autoplay plays on. */
enum Speed {
    SLOW(1000, Messages.speedSlow),
    NORMAL(250, Messages.speedNormal),
    FAST(50, Messages.speedFast),
    INSTANT(0, Messages.speedInstant);

    private static final String PREFERENCE = "autoplaySpeed";

    private final int pauseMs;
    private final String label;

    Speed(int pauseMs, String label) {
        this.pauseMs = pauseMs;
        this.label = label;
    }

    static Speed chosen(Settings settings) {
        String name = settings.store().getString(PREFERENCE);
        return Arrays.stream(values())
                .filter(speed -> speed.name().equals(name))
                .findFirst()
                .orElse(NORMAL);
    }

    void choose(Settings settings) {
        settings.store().setValue(PREFERENCE, name());
    }

    int pauseMs() {
        return pauseMs;
    }

    String label() {
        return label;
    }
}
