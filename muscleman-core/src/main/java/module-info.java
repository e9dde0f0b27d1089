/** The vocabulary of Muscleman: values, events, level descriptors and the readers of level files. */
@SuppressWarnings("module") // The sim is compiled later.
module muscleman.core {
    requires static org.jspecify;
    requires com.google.gson;
    requires java.xml;

    exports muscleman.core;
    exports muscleman.core.event;
    exports muscleman.core.format;
    exports muscleman.core.level;
    exports muscleman.core.cell to
            muscleman.sim;
    exports muscleman.core.text to
            muscleman.sim;
}
