package muscleman.sim;

import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.DynamicContainer.dynamicContainer;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import java.io.IOException;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicContainer;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

/** Plays every case in {@code resources/cases}. {@link RuleCase} describes the format. */
class RulesTest {
    @TestFactory
    List<DynamicContainer> everyCaseComesOutAsWritten() throws IOException, URISyntaxException {
        List<DynamicContainer> topics = new ArrayList<>();
        try (Stream<Path> files =
                Files.list(Path.of(RulesTest.class.getResource("/cases").toURI()))) {
            for (Path file : files.sorted().toList()) {
                List<DynamicTest> cases = RuleCase.allIn(Files.readString(file))
                        .map(one -> dynamicTest(one.name, one::play))
                        .toList();
                assertFalse(cases.isEmpty(), file + " holds no case");
                topics.add(dynamicContainer(file.getFileName().toString(), cases));
            }
        }
        return topics;
    }
}
