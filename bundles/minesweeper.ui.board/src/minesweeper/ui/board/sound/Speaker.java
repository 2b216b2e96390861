package minesweeper.ui.board.sound;

import java.util.EnumMap;
import java.util.Map;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;
import javax.sound.sampled.AudioFormat;
import javax.sound.sampled.AudioSystem;
import javax.sound.sampled.Clip;
import javax.sound.sampled.LineUnavailableException;
import org.eclipse.core.runtime.ICoreRunnable;
import org.eclipse.core.runtime.ILog;
import org.eclipse.core.runtime.jobs.Job;
import org.eclipse.jdt.annotation.Nullable;

/** Plays sounds off the UI thread, if the machine can. */
public final class Speaker {
    /** Gives a clip that is not yet open. */
    public interface Device {
        Clip newClip() throws LineUnavailableException;
    }

    private static final AudioFormat FORMAT = new AudioFormat(Sound.SAMPLE_RATE, 16, 1, true, false);

    /** The speaker of the machine's usual audio device. */
    public static final Speaker SYSTEM =
            new Speaker(AudioSystem::getClip, failure -> ILog.of(Speaker.class).warn("Cannot play sounds", failure));

    private final Device device;
    private final Consumer<Throwable> log;
    private final Map<Sound, Clip> clips = new EnumMap<>(Sound.class);
    private final Job player = Job.createSystem("Playing a sound", (ICoreRunnable) monitor -> playNext());

    /** Only the newest sound waits, so a slow device never plays a backlog. */
    private final AtomicReference<@Nullable Sound> next = new AtomicReference<>();

    private boolean logged;

    /** Only the first failure is logged, since without a device every click would fail alike. */
    public Speaker(Device device, Consumer<Throwable> log) {
        this.device = device;
        this.log = log;
    }

    public void play(Sound sound) {
        next.set(sound);
        player.schedule();
    }

    /** After a failure the next sound tries again, since a device may have been plugged in. */
    private void playNext() {
        Sound sound = next.getAndSet(null);
        if (sound == null) {
            return;
        }
        try {
            Clip clip = clips.containsKey(sound) ? clips.get(sound) : open(sound);
            clip.stop();
            clip.setFramePosition(0);
            clip.start();
        } catch (LineUnavailableException | IllegalArgumentException | LinkageError failure) {
            if (!logged) {
                logged = true;
                log.accept(failure);
            }
        }
    }

    private Clip open(Sound sound) throws LineUnavailableException {
        Clip clip = device.newClip();
        byte[] samples = sound.samples();
        clip.open(FORMAT, samples, 0, samples.length);
        clips.put(sound, clip);
        return clip;
    }
}
