/** The rules of Muscleman, as an embeddable simulation. */
@SuppressWarnings("requires-automatic")
module muscleman.sim {
    requires static org.jspecify;
    requires transitive muscleman.core;
    requires com.google.gson;
    requires it.unimi.dsi.fastutil.core;

    exports muscleman.sim;

    opens muscleman.sim.save to
            com.google.gson;
}
