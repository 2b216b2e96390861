package minesweeper.ui.board.sound;

import java.util.EnumMap;
import java.util.Map;
import java.util.concurrent.atomic.AtomicReference;
import javax.sound.sampled.AudioFormat;
import javax.sound.sampled.AudioSystem;
import javax.sound.sampled.Clip;
import javax.sound.sampled.LineUnavailableException;
import org.eclipse.core.runtime.ICoreRunnable;
import org.eclipse.core.runtime.jobs.Job;
import org.eclipse.jdt.annotation.Nullable;

/** Plays sounds off the UI thread, if the machine can. */
public final class Speaker {
    /** Only the newest sound waits, so a slow device never plays a backlog. */
    private static final AtomicReference<@Nullable Sound> NEXT = new AtomicReference<>();

    private static final Job PLAYER = Job.createSystem("Playing a sound", (ICoreRunnable) monitor -> playNext());
    private static final Map<Sound, @Nullable Clip> CLIPS = new EnumMap<>(Sound.class);

    private Speaker() {}

    public static void play(Sound sound) {
        NEXT.set(sound);
        PLAYER.schedule();
    }

    private static void playNext() {
        Sound sound = NEXT.getAndSet(null);
        Clip clip = sound == null ? null : CLIPS.computeIfAbsent(sound, missing -> load(missing));
        if (clip != null) {
            clip.stop();
            clip.setFramePosition(0);
            clip.start();
        }
    }

    private static @Nullable Clip load(Sound sound) {
        try {
            Clip clip = AudioSystem.getClip();
            byte[] samples = sound.samples();
            clip.open(new AudioFormat(Sound.SAMPLE_RATE, 16, 1, true, false), samples, 0, samples.length);
            return clip;
        } catch (LineUnavailableException | IllegalArgumentException | LinkageError noAudio) {
            return null;
        }
    }
}
