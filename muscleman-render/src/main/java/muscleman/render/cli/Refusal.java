package muscleman.render.cli;

/** Ends a command for bad input. Its message is printed as it is, and the exit status is 1. */
final class Refusal extends RuntimeException {
    private static final long serialVersionUID = 1;

    Refusal(String sentence) {
        super(sentence);
    }

    Refusal(String sentence, Throwable cause) {
        super(sentence, cause);
    }
}
