package minesweeper.app.tests;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.lang.reflect.InvocationHandler;
import java.lang.reflect.Method;
import java.lang.reflect.Proxy;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.ShortBuffer;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicInteger;
import javax.sound.sampled.AudioFormat;
import javax.sound.sampled.Clip;
import javax.sound.sampled.LineUnavailableException;
import minesweeper.ui.board.sound.Sound;
import minesweeper.ui.board.sound.Speaker;
import minesweeper.ui.services.settings.Settings;
import org.eclipse.swt.widgets.Display;
import org.junit.jupiter.api.Test;

/** The sounds, as heard by an audio device of the test's own. */
class SoundTest {
    private record Heard(double seconds, double peak, boolean onUiThread) {}

    private final List<Heard> heard = new CopyOnWriteArrayList<>();
    private final List<Throwable> logged = new CopyOnWriteArrayList<>();

    @Test
    void soundsAreOffAtFirst() {
        assertFalse(Workbench.services().settings().store().getDefaultBoolean(Settings.SOUNDS));
    }

    @Test
    void everySoundIsAudibleEachTimeAndPlaysOffTheUiThread() throws Exception {
        Speaker speaker = new Speaker(this::newClip, logged::add);
        for (Sound sound : Sound.values()) {
            for (int time = 0; time < 2; time++) {
                heard.clear();
                speaker.play(sound);
                Tabs.await(1, heard::size);
                Heard it = heard.get(0);
                assertTrue(it.seconds() > 0.05 && it.peak() > 0.1 && !it.onUiThread(), sound + " " + it);
            }
        }
        assertEquals(List.of(), logged);
    }

    @Test
    void aMissingDeviceIsLoggedOnceAndUsedWhenItComes() throws Exception {
        AtomicInteger tries = new AtomicInteger();
        Speaker speaker = new Speaker(
                () -> {
                    if (tries.incrementAndGet() < 3) {
                        throw new LineUnavailableException("Unplugged");
                    }
                    return newClip();
                },
                logged::add);
        for (int click = 1; click <= 3; click++) {
            speaker.play(Sound.OPEN);
            Tabs.await(click, tries::get);
        }
        Tabs.await(1, heard::size);
        assertEquals(
                List.of("Unplugged"), logged.stream().map(Throwable::getMessage).toList());
    }

    private Clip newClip() {
        return (Clip) Proxy.newProxyInstance(getClass().getClassLoader(), new Class<?>[] {Clip.class}, new Listening());
    }

    /** Like a real clip, it plays from where it stands, and then stands at its end. */
    private final class Listening implements InvocationHandler {
        private ShortBuffer samples = ShortBuffer.allocate(0);
        private float samplesPerSecond = 1;

        @Override
        public Object invoke(Object clip, Method method, Object[] arguments) {
            switch (method.getName()) {
                case "open" ->
                    open((AudioFormat) arguments[0], ByteBuffer.wrap((byte[]) arguments[1], (int) arguments[2], (int)
                            arguments[3]));
                case "setFramePosition" -> samples.position((int) arguments[0]);
                case "start" -> playToTheEnd();
                default -> assertEquals("stop", method.getName());
            }
            return null;
        }

        private void open(AudioFormat format, ByteBuffer bytes) {
            samples = bytes.order(format.isBigEndian() ? ByteOrder.BIG_ENDIAN : ByteOrder.LITTLE_ENDIAN)
                    .asShortBuffer();
            samplesPerSecond = format.getSampleRate();
        }

        private void playToTheEnd() {
            double seconds = samples.remaining() / samplesPerSecond;
            double peak = 0;
            while (samples.hasRemaining()) {
                peak = Math.max(peak, Math.abs(samples.get() / (double) Short.MAX_VALUE));
            }
            heard.add(new Heard(seconds, peak, Display.getCurrent() != null));
        }
    }
}
