/* For a test program with no main of its own. */
#include "support/test.h"

int main(void) { return run_listed_tests(NULL); }
