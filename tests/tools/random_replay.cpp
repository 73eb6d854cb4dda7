// random-replay: prints the link of a long random game, for another build to open and verify.
#include <cstdio>

#include "formats/link.h"
#include "tools/random_recording.h"

int main() { return std::puts(jumplab::to_link(jumplab::test::random_recording()).c_str()) < 0 ? 1 : 0; }
