package muscleman.sim.save;

/** One whole save: its summary, and the texts that match the summary's checksums. */
record Copy(Meta meta, String world, String history) {}
