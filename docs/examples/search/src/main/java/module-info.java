module example {
    requires muscleman.sim;
}
