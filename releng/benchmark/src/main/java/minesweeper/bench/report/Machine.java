package minesweeper.bench.report;

import com.sun.management.OperatingSystemMXBean;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;

/** The sentence that says where a table was measured. */
public final class Machine {
    private Machine() {}

    public static String describe() throws IOException {
        var system = ManagementFactory.getPlatformMXBean(OperatingSystemMXBean.class);
        String processor = Files.readAllLines(Path.of("/proc/cpuinfo")).stream()
                .filter(line -> line.startsWith("model name"))
                .map(line -> line.substring(line.indexOf(':') + 1).strip())
                .findFirst()
                .orElse("an unnamed processor");
        return "Measured on %d cores of %s with %.0f GB, Linux %s, Java %s. The load average at the start was %.1f."
                .formatted(
                        system.getAvailableProcessors(),
                        processor,
                        system.getTotalMemorySize() / (double) (1 << 30),
                        system.getArch(),
                        System.getProperty("java.version"),
                        system.getSystemLoadAverage());
    }
}
