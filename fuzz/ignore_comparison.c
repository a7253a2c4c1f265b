/* Stands in for the comparison hooks of libFuzzer: see build.rs. */
void ignore_comparison(void) {}
