/* For sched_getaffinity, where there is one. */
#define _GNU_SOURCE /* NOLINT(bugprone-reserved-identifier) */

#include "cli/io/system.h"

#include <sched.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

unsigned system_processors(void) {
    enum { MOST = 64 };
    long count = 1;
#ifdef _SC_NPROCESSORS_ONLN
    count = sysconf(_SC_NPROCESSORS_ONLN);
#endif
#ifdef CPU_COUNT
    cpu_set_t allowed;
    if (sched_getaffinity(0, sizeof allowed, &allowed) == 0) {
        count = CPU_COUNT(&allowed);
    }
#endif
    if (count < 1) {
        return 1;
    }
    return (unsigned)(count < MOST ? count : MOST);
}

bool system_wants_color(void) {
    const char *const refusal = getenv("NO_COLOR");
    const char *const terminal = getenv("TERM");
    return !(refusal && refusal[0]) && !(terminal && strcmp(terminal, "dumb") == 0);
}
